- name: needs Yellow
  p1: {hand: [It = 03054], resources: 5, play: [A = character]}
  p2: {play: [B = character]}
  steps:
    - lacks: [play It]

- name: outguns
  p1: {play: [A = yellow character, It = 03054 (on A)], pool: [It Sp, 1RD]}
  p2: {resources: 1, play: [B = character]}
  steps:
    - p1: [resolve It Sp]
  expect:
    p1: {resources: 1}
    p2: {resources: 0}

- name: a tie fails
  p1: {play: [A = yellow character, It = 03054 (on A)], pool: [It Sp, 1RD]}
  p2: {resources: 1, pool: [2RD], play: [B = character]}
  steps:
    - p1: [resolve It Sp]
  expect:
    p2: {resources: 1}

- name: dice are counted against the chosen opponent alone, modifiers included
  p1: {play: [A = yellow character, It = 03054 (on A)], pool: [It Sp, +1RD, 1RD]}
  p2: {pool: [1RD, 2RD], resources: 1}
  p3: {pool: [3RD], resources: 2}
  steps:
    - p1: [resolve It Sp, pick p3]
  expect: {p1: {resources: 1}, p2: {resources: 1}, p3: {resources: 1}}
