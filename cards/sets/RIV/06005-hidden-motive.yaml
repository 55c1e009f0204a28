- name: the die is removed if it rolls the named symbol, even as a modifier
  p1: {hand: [Hidden Motive], pool: [1F]}
  p2: {pool: [A = +2RD, B = 2R]}
  luck: [A +2RD]
  steps:
    - p1: play Hidden Motive
    - has: [name melee, name ranged, name indirect, name special, name blank]
    - p1: name ranged
    - offers: [pick A +2RD, pick B 2R]
    - p1: pick A +2RD
  expect:
    p2: {pool: [B 2R]}

- name: another kind of damage is a miss
  p1: {hand: [Hidden Motive]}
  p2: {pool: [A = 2RD]}
  luck: [A 1MD]
  steps:
    - p1: [play Hidden Motive, name ranged]
  expect:
    p2: {pool: [A 1MD]}

- name: blank can be named
  p1: {hand: [Hidden Motive]}
  p2: {pool: [A = 2RD]}
  luck: [A -]
  steps:
    - p1: [play Hidden Motive, name blank]
  expect:
    p2: {pool: []}

- name: a die that cannot be rerolled is not removed for what it already shows
  p1: {hand: [Hidden Motive]}
  p2: {play: [B = character die 1MD 2RD 1F 1Sh 1R -, No Room For Failure], pool: [B 2RD]}
  steps:
    - p1: [play Hidden Motive, name ranged]
  expect: {p2: {pool: [B 2RD]}, next: p2}
