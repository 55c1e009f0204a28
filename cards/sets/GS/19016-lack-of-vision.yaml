- name: each blank allows another reroll, of any die
  p1: {hand: [Lack Of Vision], pool: [A = 2R]}
  p2: {pool: [B = 2RD, C = 3RD]}
  luck: [B -, C -, A 1Sh]
  steps:
    - p1: [play Lack Of Vision, pick B 2RD, yes]
    - offers: [pick A 2R, pick B -, pick C 3RD]
    - p1: [pick C 3RD, yes, pick A 2R]
  expect:
    p1: {pool: [A 1Sh]}
    p2: {pool: [B -, C -]}
    next: p2

- name: the repeat can be declined
  p1: {hand: [Lack Of Vision]}
  p2: {pool: [B = 2RD]}
  luck: [B -]
  steps:
    - p1: [play Lack Of Vision, no]
  expect:
    p2: {pool: [B -]}
    next: p2

- name: another die's blank allows no repeat
  p1: {hand: [It = 19016], pool: ["-"]}
  p2: {pool: [A = 3RD]}
  luck: [A 1R]
  steps:
    - p1: [play It, pick A 3RD]
  expect: {next: p2}
