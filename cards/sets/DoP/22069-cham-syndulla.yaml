- name: one token for a gain of any size, and none in the upkeep
  turn: p2
  p1: {play: [Cham Syndulla]}
  p2: {pool: [2R]}
  steps:
    - p2: resolve 2R
    - p1: pass
    - p2: pass
  expect:
    Cham Syndulla: resources 1
    round: 2

- name: up to three become damage
  p1: {play: [Cham Syndulla (resources 4)]}
  steps:
    - p1: use Cham Syndulla
    - offers: [number 0, number 1, number 2, number 3]
    - p1: number 3
  expect:
    Cham Syndulla: resources 1
    Pawn2: damage 3

- name: two dice resolved in one action place two tokens
  p1: {play: [It = 22069]}
  p2: {pool: [1R, 2R]}
  turn: p2
  steps:
    - p2: [resolve 1R, resolve 2R]
  expect: {It: resources 2}
