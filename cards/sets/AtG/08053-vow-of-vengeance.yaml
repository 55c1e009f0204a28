- name: two fallen add two
  p1: {play: [A = character die 1RD 2MD 1F 1Sh 1R -, Vow Of Vengeance (on A)], defeated: [B = character, C = character], pool: [A 1RD]}
  steps:
    - p1: [resolve A 3RD, pick Pawn2]
  expect: {Pawn2: damage 3}

- name: other symbols are unchanged
  p1: {play: [A = character die 1RD 2MD 1F 1Sh 1R -, Vow Of Vengeance (on A)], defeated: [B = character], pool: [A 1R]}
  steps:
    - p1: [resolve A 1R]
  expect: {p1: {resources: 1}}
