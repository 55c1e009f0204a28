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

- name: both dice are one opponent's
  p1: {play: [A = blue character, It = 02054 (on A)], pool: [It Sp]}
  p2: {pool: [2RD, 3RD]}
  p3: {pool: [2MD]}
  steps:
    - p1: [resolve It Sp, pick p2]
    - offers: [pick 2RD, pick 3RD, done]

- name: it can turn an opponent's die that is in the middle of being resolved
  turn: p2
  p1: {play: [Obi = 02037 (damage 10), Pal = character, It = 02054 (on Obi)], hand: [Determination], pool: [Obi 1F, It 2Dc]}
  p2: {hand: [Double Strike], pool: [2MD], resources: 2}
  steps:
    - p2: [play Double Strike, pick Obi]
    - p1: [yes, pick It 2Dc, name special, pick 2MD, side -]
  expect: {Obi: defeated, p2: {pool: ["-"]}}
