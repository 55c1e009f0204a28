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

- name: its blank stays at nothing while you hold the battlefield
  p1: {battlefield: Field = battlefield, play: [E-Web Emplacement], pool: [E-Web Emplacement -], hand: ["08108"], resources: 1}
  p2: {pool: [1RD]}
  steps:
    - p1: [play At Odds, "no"]
  expect: {p1: {pool: [E-Web Emplacement -]}, p2: {pool: []}}
