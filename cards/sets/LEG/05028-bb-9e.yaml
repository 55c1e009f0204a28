- name: an opposing die and its own are rerolled
  p1: {play: [BB-9E], pool: [BB-9E Sp]}
  p2: {pool: [A = 3MD, B = 2R]}
  luck: [A 1Sh, BB-9E 1Dr]
  steps:
    - p1: resolve BB-9E Sp
    - offers: [pick A 3MD, pick B 2R]
    - p1: pick A 3MD
  expect:
    p1: {pool: [BB-9E 1Dr]}
    p2: {pool: [A 1Sh, B 2R]}

- name: a die that cannot be rerolled leaves the pool as usual
  p1: {play: [A = character, It = 05028], pool: [It -, 1F]}
  p2: {play: [B = blue character], hand: [Fate = 18050]}
  turn: p2
  steps:
    - p2: play Fate
    - p1: [resolve 1F, pick It -, side Sp]
    - p2: pass
    - p1: resolve It Sp
  expect: {p1: {pool: []}}

- name: it is rerolled though no opposing die is
  luck: [It 1Dr]
  p1: {play: [A = character, It = 05028], pool: [It Sp]}
  steps:
    - p1: resolve It Sp
  expect: {p1: {pool: [It 1Dr]}}
