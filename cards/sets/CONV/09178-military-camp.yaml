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
