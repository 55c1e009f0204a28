- name: once a round, blanking your die blanks an opposing one
  p1: {battlefield: "Emperor's Tower", pool: [A = 2R, B = 2Sh]}
  p2: {pool: [C = 3RD, D = 2RD]}
  steps:
    - p1: use Emperor's Tower
    - offers: [pick A 2R, pick B 2Sh]
    - p1: pick A 2R
    - offers: [pick C 3RD, pick D 2RD]
    - p1: pick C 3RD
    - p2: pass
    - lacks: [use Emperor's Tower]
  expect:
    p1: {pool: [A -, B 2Sh]}
    p2: {pool: [C -, D 2RD]}

- name: a die already on its only blank cannot pay
  p1: {play: [Ally = character die 1RD 2RD 3RD 1Sh 1R -], battlefield: "Emperor's Tower", pool: [Ally -]}
  p2: {pool: [3RD]}
  steps:
    - p1: use Emperor's Tower
  expect:
    p2: {pool: [3RD]}
    next: p2

- name: a die with two blanks can pay by going from one to the other
  p1: {battlefield: Tower = 19018, play: [A = character, Gun = 19025 (on A)], pool: [Gun -]}
  p2: {pool: [2RD]}
  steps:
    - p1: use Tower
  expect: {p2: {pool: ["-"]}}
