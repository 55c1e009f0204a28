- name: three exhausted clear the character dice
  p1: {hand: [It = 11141], resources: 2, play: [A = character, 3x X = character (exhausted)], pool: [character 1R]}
  p2: {pool: [character 2RD, upgrade 3MD], play: [B = character]}
  steps:
    - p1: [play It]
  expect:
    p1: {pool: []}
    p2: {pool: [3MD]}

- name: two do not
  p1: {hand: [It = 11141], resources: 2, play: [A = character, 2x X = character (exhausted)]}
  p2: {play: [B = character (exhausted)], pool: [character 2RD]}
  steps:
    - p1: [play It]
  expect:
    p2: {pool: 1}

- name: opposing exhausted characters are not spotted
  p1: {play: [A = character (exhausted), B = character (exhausted), S = support (exhausted)], hand: [It = 11141], resources: 2}
  p2: {play: [F = character die 1MD 1R 1R 1R 1R 1R (exhausted)], pool: [F 1MD]}
  steps:
    - p1: play It
  expect:
    p2: {pool: [F 1MD]}
