- name: the value must match one of yours
  p1: {hand: [Siren = 11030], resources: 1, pool: [2R]}
  p2: {pool: [2RD, 3RD]}
  steps:
    - p1: play Siren
  expect: {p2: {pool: [3RD]}}

- name: a blank matches a special, as both are worth 0
  p1: {hand: [Siren = 11030], pool: ["-"], resources: 1}
  p2: {play: [Bazine = 03016], pool: [Bazine Sp, 2RD]}
  steps:
    - p1: play Siren
  expect: {p2: {pool: [2RD]}}
