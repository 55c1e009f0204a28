- name: burns twice
  p1: {play: [A = character, It = 03116 (on A)]}
  p2: {play: [B = character, C = character]}
  steps:
    - p1: [activate A]
    - p2: [pick C]
    - p1: [yes]
  expect:
    C: damage 2
    It: in discard

- name: kept for later
  p1: {play: [A = character, It = 03116 (on A)]}
  p2: {play: [B = character]}
  steps:
    - p1: [activate A, no]
  expect:
    B: damage 1
    It: on A

- name: in Alliances, an opponent with no characters left cannot be the one
  alliances: true
  p1: {play: [A = character, It = 03116 (on A)], pool: [2RD]}
  p2: {}
  p3: {play: [B = character (damage 9)]}
  p4: {play: [C = character]}
  steps:
    - p1: [resolve 2RD, pick B]
    - p3: pass
    - p2: pass
    - p4: pass
    - p1: [activate A, no]
  expect: {C: damage 1}

- name: a blocked first point still allows the second
  p1: {play: [Thermal Paint (on Pawn1)]}
  p2: {play: [A = character (shields 1), B = character]}
  steps:
    - p1: activate Pawn1
    - p2: pick A
    - p1: yes
  expect: {A: damage 1 shields 0, B: damage 0, Thermal Paint: in discard}
