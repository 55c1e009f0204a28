- name: with a blue character anyone heals one
  p1: {play: [A = blue character, B = red character (damage 2)], hand: [Rejuvenate]}
  steps:
    - p1: [play Rejuvenate, pick B]
  expect:
    B: damage 1

- name: without one nobody does
  p1: {play: [B = red character (damage 2)], hand: [Rejuvenate]}
  p2: {play: [A = blue character]}
  steps:
    - p1: play Rejuvenate
  expect:
    B: damage 2

- name: a teammate's blue character cannot be spotted
  alliances: true
  p1: {hand: [It = 02132], play: [A = character (damage 2)]}
  p2: {play: [Mate = blue character]}
  steps:
    - p1: play It
  expect: {A: damage 2, next: p3}
