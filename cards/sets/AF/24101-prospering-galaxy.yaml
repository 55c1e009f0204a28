- name: five symbols draw and heal
  p1: {play: [Hero = character (damage 3)], hand: [Prospering Galaxy], resources: 2, pool: [1R, 2R, 1ID, 1Dr, 1Dc, 1Sh]}
  steps:
    - p1: [play Prospering Galaxy, yes, pick 1R, yes]
    - lacks: [pick 2R]
    - p1: [pick 1ID, yes, pick 1Dr, yes, pick 1Dc, yes, pick Hero, pick Hero]
  expect: {Hero: damage 1 shields 1, p1: {hand: 2, pool: [2R]}}

- name: four do not
  p1: {hand: [Prospering Galaxy], resources: 2, pool: [1R, 1ID, 1Dr, 1Dc]}
  steps:
    - p1: [play Prospering Galaxy, yes, pick 1R, yes, pick 1ID, yes, pick 1Dr, yes]
  expect: {p1: {hand: 0, pool: []}, next: p2}
