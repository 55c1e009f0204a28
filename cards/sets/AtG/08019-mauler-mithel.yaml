- name: damage that reaches a vehicle's cost discards it
  p1: {play: [Self = 08019, A = support vehicle die 1RD 2RD 3MD 1Sh 1R -], pool: [A 2RD]}
  p2: {play: [B = support vehicle cost 3 (damage 1)]}
  steps:
    - p1: [activate Self, yes, pick B]
  expect:
    B: in discard
    p1: {pool: 1}

- name: less stays on it
  p1: {play: [Self = 08019, A = support vehicle die 1RD 2RD 3MD 1Sh 1R -], pool: [A 2RD]}
  p2: {play: [B = support vehicle cost 3]}
  steps:
    - p1: [activate Self, yes, pick B]
  expect:
    B: damage 2

- name: a modifier wrecks a vehicle that is an upgrade
  p1: {play: [Self = 08019, A = support vehicle cost 3 die 1RD +2RD 3MD 1Sh 1R -], pool: [A +2RD]}
  p2: {play: [B = upgrade vehicle cost 2 (on Pawn2)]}
  steps:
    - p1: [activate Self, yes, pick B]
  expect: {B: in discard, A: damage 0}
