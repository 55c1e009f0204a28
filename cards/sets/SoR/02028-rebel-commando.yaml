- name: removes an enemy die
  p1: {play: [A = character, It = 02028], pool: [It Sp1, 1R], resources: 1}
  p2: {pool: [2RD], play: [B = character]}
  steps:
    - p1: [resolve It Sp1]
  expect:
    p2: {pool: []}
    p1: {resources: 0, pool: [1R]}

- name: resolved from an opponent's pool, it is not one of their dice
  source: Rules Reference, part 8, Resolving opponent's die
  p1: {play: [Ezra = 09089], resources: 1}
  p2: {play: [It = 02028], pool: [It Sp1, 2RD, 1R], claimed: true}
  steps:
    - p1: resolve It Sp1
    - offers: [pick 2RD, pick 1R]

- name: a protected die cannot be picked in place of another
  p1: {play: [It = 02028], pool: [It Sp1], resources: 1}
  p2: {play: [Ace = 02004], pool: [Ace 1R, 2RD]}
  steps:
    - p1: resolve It Sp1
  expect: {p1: {resources: 0}, p2: {pool: [2RD]}}

- name: it can remove an opponent's die that is in the middle of being resolved
  turn: p2
  p1: {play: [Obi = 02037 (damage 10), It = 02028], hand: [Determination], pool: [Obi 1F, It 1R]}
  p2: {hand: [Double Strike], pool: [2MD], resources: 2}
  steps:
    - p2: [play Double Strike, pick Obi]
    - p1: [yes, pick It 1R, name special]
  expect: {Obi: defeated, p2: {pool: []}}
