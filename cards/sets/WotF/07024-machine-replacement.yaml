- name: the character that gets the upgrade is healed
  p1: {play: [A = character (damage 2), B = character (damage 2)], hand: [Machine Replacement, Gun = upgrade cost 2], resources: 9}
  steps:
    - p1: [play Machine Replacement, pick B]
  expect:
    Gun: on B
    B: damage 1
    A: damage 2
    p1: {resources: 7}

- name: no upgrade means no healing
  p1: {play: [A = character (damage 2)], hand: [Machine Replacement], resources: 9}
  steps:
    - p1: play Machine Replacement
  expect:
    A: damage 2

- name: a mod for a support cannot be played
  p1: {play: [A = character (damage 2), V = support vehicle], hand: [It = 07024, M = 23115], resources: 3}
  steps:
    - p1: play It
  expect: {M: in hand, A: damage 2}

- name: a teammate's character can take it and be healed
  alliances: true
  p1: {play: [A = character], hand: [It = 07024, U = upgrade cost 1], resources: 1}
  p2: {play: [B = character (damage 2)]}
  p3: {}
  p4: {}
  steps:
    - p1: [play It, pick B]
  expect: {U: on B, B: damage 1, p1: {resources: 0}}
