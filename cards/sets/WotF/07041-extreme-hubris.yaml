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
