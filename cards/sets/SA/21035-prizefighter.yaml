- name: a yellow die hits two characters
  p1: {hand: [Prizefighter], resources: 3, pool: [yellow upgrade 2MD, yellow support 3MD, red character 1MD]}
  p2: {play: [Foe = red character, Monk = blue character]}
  steps:
    - p1: [play Prizefighter, pick Foe]
  expect: {Foe: damage 2, Monk: damage 2, next: p1 extra}
