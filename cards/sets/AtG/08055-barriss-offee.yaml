- name: she follows another character's die
  p1: {play: [Barriss Offee, A = character die 1RD 2MD 1F 1Sh 1R -], pool: [Barriss Offee 1MD, A 1RD], hand: ["T = event cost 0; play: turn you.pool showing ranged to showing shield"]}
  steps:
    - p1: [play T, yes]
  expect: {p1: {pool: [Barriss Offee 1Sh, A 1Sh]}}

- name: an opponent's die turned to melee lets one of her two dice go to the modifier
  turn: p2
  p1: {play: [Barriss = 08055 (elite)], pool: [Barriss 1R, Barriss 1Sh]}
  p2: {play: [B = character die 1RD 2RD 3MD 1Sh 1R -], pool: [B 1R, 1F]}
  steps:
    - p2: [resolve 1F, pick B 1R, side 3MD]
    - p1: ["yes", pick Barriss 1R, side +2MD]
  expect: {p1: {pool: [Barriss +2MD, Barriss 1Sh]}}
