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
