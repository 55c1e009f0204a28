- name: a switch and a resource
  p1: {play: [V = support vehicle], aside: [A = battlefield], hand: [Across The Galaxy], resources: 1}
  p2: {battlefield: B = battlefield}
  steps:
    - p1: [play Across The Galaxy]
  expect: {B: in aside, battlefield: p2, p1: {resources: 1}}

- name: the controller gains nothing
  p1: {battlefield: B = battlefield, hand: [Across The Galaxy], resources: 1}
  steps:
    - p1: [play Across The Galaxy]
  expect: {p1: {resources: 0}}

- name: an eliminated player's battlefield, once switched, is still nobody's
  turn: p2
  script: |
    card X1 "Rout"
      event cost 0
      Ambush
      play:
        defeat characters villain
        switch the battlefield with you.aside battlefield
  p1: {play: [Foe = villain character], battlefield: Old = battlefield}
  p2: {hand: [Rout, It = 08136], aside: [New = battlefield], resources: 2}
  p3: {}
  steps:
    - p2: play Rout
    - p2: play It
  expect: {p2: {resources: 2}}

- name: without a vehicle the resource is still gained
  p1: {aside: [A = battlefield], hand: [It = 08136], resources: 1}
  p2: {battlefield: B = battlefield}
  steps:
    - p1: play It
  expect: {A: in aside, p1: {resources: 1}}
