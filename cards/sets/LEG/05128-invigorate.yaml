- name: your whole team heals
  p1: {play: [A = blue character (damage 2), B = character (damage 1)], hand: [Invigorate], resources: 1}
  p2: {play: [C = character (damage 1)]}
  steps:
    - p1: play Invigorate
  expect:
    A: damage 1
    B: damage 0
    C: damage 1

- name: nothing without a blue character
  p1: {play: [B = character (damage 1)], hand: [Invigorate], resources: 1}
  steps:
    - p1: play Invigorate
  expect:
    B: damage 1

- name: an opposing blue character cannot be spotted
  p1: {play: [A = red character (damage 2)], hand: [It = 05128], resources: 1}
  p2: {play: [B = blue character (damage 2)]}
  steps:
    - p1: play It
  expect: {A: damage 2, B: damage 2}
