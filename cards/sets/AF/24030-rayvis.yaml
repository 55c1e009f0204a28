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
