- name: two troopers activate and one rerolls
  p1: {battlefield: It = 09178, play: [A = character trooper die 1MD 2RD 3ID 1Sh 1R -, B = character trooper, C = character jedi]}
  luck: [1R, 2RD]
  steps:
    - p1: [use It, pick A]
    - offers: [done, pick B]
    - p1: [pick B, pick A, yes]
  expect:
    B: exhausted
    p1: {pool: [A 2RD]}

- name: of two troopers only one die is rerolled, and not an upgrade's
  p1: {battlefield: It = 09178, play: [A = character trooper die 1MD 2RD 3ID 1Sh 1R -, B = character trooper die 1MD 2RD 3ID 1Sh 1R -, U = upgrade die 1MD 2RD 3ID 1Sh 1R - (on A)]}
  luck: [A 1R, B 1R, U 1R, B 2RD]
  steps:
    - p1: [use It, pick A, pick B, pick A, "yes"]
    - offers: [pick A 1R, pick B 1R]
    - p1: pick B 1R
  expect: {p1: {pool: [A 1R, U 1R, B 2RD]}, next: p2}

- name: one character without a subtype can be activated alone
  p1: {battlefield: It = 09178, play: [A = character, B = character]}
  steps:
    - p1: [use It, pick A]
  expect: {A: exhausted, B: ready, next: p2}
