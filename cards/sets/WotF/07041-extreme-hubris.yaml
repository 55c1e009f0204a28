- name: the character die resolves and stays
  p1: {play: [A = yellow character, B = yellow character], pool: [character 2R, support 3R], hand: [Extreme Hubris], resources: 9}
  steps:
    - p1: play Extreme Hubris
  expect:
    p1: {resources: 9, pool: 2}

- name: Jabba is enough alone
  p1: {play: ["07036"], pool: [character 2R], hand: [Extreme Hubris], resources: 9}
  steps:
    - p1: play Extreme Hubris
  expect:
    p1: {resources: 9, pool: 1}

- name: one other yellow character is not
  p1: {play: [A = yellow character], pool: [character 2R], hand: [Extreme Hubris], resources: 9}
  steps:
    - p1: play Extreme Hubris
  expect:
    p1: {resources: 7}

- name: the die's cost is paid, and upgrade dice are left out
  p1: {play: [A = yellow character die 3RD1 2RD 3ID 1Sh 1R -, B = yellow character], hand: [It = 07041], pool: [A 3RD1, upgrade 2R], resources: 3}
  steps:
    - p1: [play It, pick Pawn2]
  expect: {Pawn2: damage 3, p1: {resources: 0, pool: [A 3RD1, 2R]}}
