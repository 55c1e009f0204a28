- name: a card and a reroll
  luck: [Dark Counsel 1R]
  p1: {play: [Dark Counsel (on Pawn1)], pool: [Dark Counsel Sp]}
  steps:
    - p1: [resolve Dark Counsel Sp]
  expect: {p1: {hand: 1, pool: [Dark Counsel 1R]}}

- name: a die that cannot be rerolled leaves the pool as usual
  p1: {play: [A = character, It = 04006 (on A)], pool: [It -, 1F]}
  p2: {play: [B = blue character], hand: [Fate = 18050]}
  turn: p2
  steps:
    - p2: play Fate
    - p1: [resolve 1F, pick It -, side Sp]
    - p2: pass
    - p1: resolve It Sp
  expect: {p1: {pool: []}}

- name: rerolled to a special, it is not resolved again in that action
  p1: {play: [It = 04006 (on Pawn1)], pool: [It Sp], deck: []}
  luck: [It Sp]
  steps:
    - p1: resolve It Sp
  expect: {p1: {pool: [It Sp], hand: 0}, next: p2}
