- name: he heals in the upkeep
  p1: {play: [Rayvis (damage 3)]}
  steps:
    - p1: pass
    - p2: pass
  expect: {Rayvis: damage 2}

- name: only the first self-inflicted damage rolls an upgrade die
  luck: [1R]
  p1: {play: [Rayvis, Gun = upgrade die 1MD 2RD 3ID 1Sh 1R - (on Rayvis), Axe = upgrade die 1MD 2RD 3ID 1Sh 1R - (on Rayvis)], pool: [1RD, 2RD]}
  steps:
    - p1: [resolve 1RD, pick Rayvis, yes, pick Gun, resolve 2RD, pick Rayvis]
  expect: {Gun: exhausted, Axe: ready, p1: {pool: [Gun 1R]}, next: p2}

- name: an opponent's damage does not count
  turn: p2
  p1: {play: [Rayvis, Gun = upgrade die 1MD 2RD 3ID 1Sh 1R - (on Rayvis)]}
  p2: {pool: [1ID]}
  steps:
    - p2: resolve 1ID
  expect: {Gun: ready, next: p1}

- name: a new controller has a first time of their own
  luck: [1R]
  p1: {play: [P = character, It = 24030, Gun = upgrade die 1MD 2RD 3ID 1Sh 1R - (on It)], pool: [1RD]}
  p2: {hand: ["Turn = event cost 0; play: take control of opponent.characters unique"], pool: [2RD]}
  steps:
    - p1: [resolve 1RD, pick P, no]
    - p2: play Turn
    - p1: pass
    - p2: [resolve 2RD, pick Pawn2, yes]
  expect: {Gun: exhausted}

- name: the indirect cost of your own die is damage that you deal
  p1: {play: [It = 24030, Gun = upgrade die 1MD 2MD 3MD 1F 2F - (on It)], pool: [It 1Ri1]}
  luck: [3MD]
  steps:
    - p1: [resolve It 1Ri1, "yes"]
  expect: {Gun: exhausted, It: damage 1, p1: {pool: [Gun 3MD]}}

- name: damage to two of your characters at once is one first time
  p1: {play: [It = 24030, B = character, Gun = upgrade die 1MD 2MD 3MD 1F 2F - (on It), Kit = upgrade (on It)], hand: ["Blast = event cost 0; play: deal 1 to you.characters"]}
  steps:
    - p1: [play Blast, "yes", pick Gun]
  expect: {Gun: exhausted, Kit: ready, next: p2}

- name: shared indirect damage is one first time
  p1: {play: [It = 24030, B = character, Gun = upgrade die 1MD 2MD 3MD 1F 2F - (on It), Kit = upgrade (on It)], pool: [3Ri2]}
  steps:
    - p1: [resolve 3Ri2, 1 to It, "yes", pick Gun]
  expect: {Gun: exhausted, Kit: ready, next: p2}

- name: an opponent's indirect damage is not dealt by you
  turn: p2
  p1: {play: [It = 24030, Gun = upgrade die 1MD 2MD 3MD 1F 2F - (on It)]}
  p2: {pool: [2ID]}
  steps:
    - p2: resolve 2ID
  expect: {Gun: ready, next: p1}

- name: a die already in the pool is not rerolled
  p1: {play: [It = 24030, Gun = upgrade die 1MD 2MD 3MD 1F 2F - (on It)], pool: [It 1Ri1, Gun -]}
  steps:
    - p1: [resolve It 1Ri1, "yes"]
  expect: {p1: {pool: [Gun -]}}

- name: damage that defeats another of your characters counts
  p1: {play: [It = 24030, B = character (damage 9), Gun = upgrade die 1MD 2MD 3MD 1F 2F - (on It)], pool: [2RD]}
  steps:
    - p1: [resolve 2RD, pick B, "yes"]
  expect: {Gun: exhausted, B: defeated}
