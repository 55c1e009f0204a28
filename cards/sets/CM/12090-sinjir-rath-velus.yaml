- name: a buried card removes a matching die
  p1: {play: [Sinjir = 12090], hand: [A = event], deck: [B = event], pool: [Sinjir 1R]}
  p2: {pool: [2R, 2RD]}
  steps:
    - p1: [resolve Sinjir 1R, "yes"]
  expect: {p1: {deck: [B, A]}, p2: {pool: [2RD]}}
