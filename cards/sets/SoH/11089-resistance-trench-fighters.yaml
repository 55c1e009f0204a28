- name: its die trades for one of equal value
  p1: {play: [Resistance Trench Fighters], pool: [Resistance Trench Fighters 2RD]}
  p2: {pool: [1RD, 2MD, +2R, 3RD]}
  steps:
    - p1: use Resistance Trench Fighters
    - offers: [pick 2MD, pick +2R]
    - p1: pick 2MD
  expect: {p1: {pool: []}, p2: {pool: [1RD, +2R, 3RD]}}

- name: an ongoing increase counts in the value of its die
  p1: {play: [It = 11089, "Boost = support; ongoing: you.pool gets +1 value"], pool: [It 1RD]}
  p2: {pool: [1MD, 2MD]}
  steps:
    - p1: use It
  expect: {p2: {pool: [1MD]}}

- name: the reprint's blank trades for a special, and for nothing with a value
  p1: {play: [It = 20168], pool: [It -]}
  p2: {play: [Kylo Ren], pool: [Kylo Ren Sp, 1RD]}
  steps:
    - p1: use It
  expect: {p1: {pool: []}, p2: {pool: [1RD]}}
