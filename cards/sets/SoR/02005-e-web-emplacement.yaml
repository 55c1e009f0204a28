- name: holding the battlefield adds one to its die
  p1: {play: [Gun = 02005], pool: [Gun 2Sh], battlefield: Field = battlefield}
  steps:
    - p1: [resolve Gun 3Sh, pick Pawn1]
  expect: {Pawn1: shields 3}

- name: without the battlefield it is as printed
  p1: {play: [Gun = 02005], pool: [Gun 2Sh]}
  p2: {battlefield: Field = battlefield}
  steps:
    - p1: [resolve Gun 2Sh, pick Pawn1]
  expect: {Pawn1: shields 2}
