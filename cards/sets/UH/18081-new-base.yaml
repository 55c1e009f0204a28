- name: a die turns to another die's modifier symbol
  p1: {play: [Major = red character die 1MD 2RD 1Sh 1R 3ID -, New Base], pool: [Major 1R]}
  p2: {play: [Foe = red character die +2RD 1RD 1R 1R 1R -], pool: [Foe +2RD]}
  steps:
    - p1: use New Base
  expect: {New Base: exhausted, p1: {pool: [Major 2RD]}, p2: {pool: [Foe +2RD]}}

- name: a modifier cannot be its own model
  p1: {play: [It = 18081], pool: [A = +2RD]}
  steps:
    - p1: use It
  expect: {It: exhausted, p1: {pool: [A +2RD]}}
