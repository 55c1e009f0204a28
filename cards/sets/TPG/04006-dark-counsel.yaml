- name: a card and a reroll
  luck: [Dark Counsel 1R]
  p1: {play: [Dark Counsel (on Pawn1)], pool: [Dark Counsel Sp]}
  steps:
    - p1: [resolve Dark Counsel Sp]
  expect: {p1: {hand: 1, pool: [Dark Counsel 1R]}}
