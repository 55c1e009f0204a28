- name: each opposing die is one indirect damage
  p1: {battlefield: Field = battlefield, hand: [Scorched Earth], resources: 2, pool: [1R]}
  p2: {play: [A = character, B = character], pool: [1R, 2RD, "-"]}
  steps:
    - p1: play Scorched Earth
    - p2: 2 to A
  expect:
    A: damage 2
    B: damage 1

- name: it needs the battlefield
  p1: {hand: [Scorched Earth], resources: 2}
  p2: {battlefield: Field = battlefield}
  steps:
    - lacks: [play Scorched Earth]
