- name: needs a Blue character
  p1: {hand: [It = 02054], resources: 3, play: [A = character]}
  p2: {play: [B = character]}
  steps:
    - lacks: [play It]

- name: turns two enemy dice
  p1: {play: [A = character, It = 02054 (on A)], pool: [It Sp]}
  p2: {pool: [2RD, 3MD, 2R], play: [B = character]}
  steps:
    - p1: [resolve It Sp, pick 2RD, pick 3MD, side 1Sh, side 1Sh]
  expect:
    p2: {pool: [1Sh, 1Sh, 2R]}
