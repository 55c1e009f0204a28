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

- name: resolved from an opponent's pool, it is not one of their dice
  source: Rules Reference, part 8, Resolving opponent's die
  p1: {play: [Ezra = 09089], resources: 1}
  p2: {play: [B = blue character, It = 02054 (on B)], pool: [It Sp, 2RD, 1R], claimed: true}
  steps:
    - p1: resolve It Sp
    - offers: [done, pick 2RD, pick 1R]
