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

- name: the characters are counted when the ability resolves
  p1: {play: [It = 24110, A = character, "B = character; after the upkeep begins: defeat self"]}
  steps:
    - p1: pass
    - p2: pass
    - p1: ability B
  expect: {A: damage 0, B: defeated}

- name: you choose the opponent, and shields do not help
  p1: {play: [It = 24110, A = character (shields 2), B = character]}
  p2: {}
  p3: {}
  steps:
    - p1: pass
    - p2: pass
    - p3: pass
    - p1: pick p3
    - p3: pick A
  expect: {A: damage 2 shields 2}
