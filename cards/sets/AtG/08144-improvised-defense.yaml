- name: the turned die is removed
  turn: p2
  p1: {play: [Improvised Defense]}
  p2: {pool: [2R], hand: ["T = event cost 0; play: turn you.pool to showing melee"]}
  steps:
    - p2: [play T]
    - p1: [yes]
  expect: {p2: {pool: 0}, Improvised Defense: in discard}

- name: one focus that turns two dice lets it remove either
  p1: {pool: [2F, A = 1R, B = 1R]}
  p2: {play: [Pawn = character, Improvised Defense]}
  steps:
    - p1: [resolve 2F, pick A 1R, side 1RD, pick B 1R, side 1MD]
    - p2: [ability Improvised Defense, no, yes]
  expect: {Improvised Defense: in discard, p1: {pool: [A 1RD]}}

- name: a reroll is no turn
  p1: {pool: [1Re, A = 1R]}
  p2: {play: [Pawn = character, Improvised Defense]}
  steps:
    - p1: [resolve 1Re, pick A 1R]
  expect: {Improvised Defense: in play, next: p2}

- name: it cannot pay for a second die once it is gone
  p1: {pool: [2F, A = 1R, B = 1R]}
  p2: {play: [Pawn = character, Improvised Defense]}
  steps:
    - p1: [resolve 2F, pick A 1R, side 1RD, pick B 1R, side 1MD]
    - p2: [ability Improvised Defense, yes]
  expect: {p1: {pool: [B 1MD]}, next: p2}

- name: returned to the hand before its ability resolves, it cannot be discarded from play
  script: |
    card X1 "X"
      event
      cost 0
      play:
        turn you.pool to showing ranged
        return supports to hand
  p1: {play: [It = 08144]}
  p2:
    pool: [1R]
    hand: [X]
  turn: p2
  steps:
    - p2: play X
    - lacks: ["yes"]
  expect: {p1: {hand: [It]}, p2: {pool: 1}}
