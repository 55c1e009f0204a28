- name: the opponent picks who suffers
  p1: {play: [Dangerous Gambit, A = character (shields 1), B = character]}
  steps:
    - p1: pass
    - p2: pass
    - offers: [pick A, pick B]
    - p2: pick A
  expect: {A: damage 2 shields 1}

- name: a lone character is spared
  p1: {play: [Dangerous Gambit, A = character]}
  steps:
    - p1: pass
    - p2: pass
  expect: {A: damage 0}
