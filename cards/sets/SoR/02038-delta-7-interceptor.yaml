- name: three dice of either player
  p1: {play: [A = character, It = 02038], pool: [It Sp, 2RD]}
  p2: {pool: [3MD, 2Sh, 2R], play: [B = character]}
  luck: [1R, 1R, 1R]
  steps:
    - p1: [resolve It Sp, pick 2RD, pick 3MD, pick 2Sh]
  expect:
    p1: {pool: [1R]}
    p2: {pool: [1R, 1R, 2R]}

- name: with three players it reaches the dice of both opponents
  source: Rules Reference, part 5, Reminder text
  p1: {play: [A = character, It = 02038], pool: [It Sp]}
  p2: {pool: [2RD, 2MD]}
  p3: {pool: [3RD]}
  steps:
    - p1: [resolve It Sp, pick 2MD, pick 3RD]
  luck: [1R, 1R]
  expect: {p2: {pool: [2RD, 1R]}, p3: {pool: [1R]}}
