- name: the host's blank weapon dice hit for one
  p1: {play: [A = character die 1MD 2RD 3ID 1Sh 1R -, Gun = 16062 (on A), Axe = upgrade weapon die 1MD 2RD 3ID 1Sh 1R - (on A)], pool: [A -, Axe -]}
  steps:
    - lacks: [resolve A - as melee]
    - p1: [resolve Axe - as melee, pick Pawn2]
  expect: {Pawn2: damage 1}

- name: it outlives Cara
  p1: {play: [Cara = 16051 (damage 10), B = character, Gun = 16062 (on Cara)]}
  p2: {pool: [1RD]}
  turn: p2
  steps:
    - p2: [resolve 1RD, pick Cara]
    - p1: "yes"
  expect: {Gun: on B}

- name: but not another host
  p1: {play: [A = character (damage 9), B = character, Gun = 16062 (on A)]}
  p2: {pool: [1RD]}
  turn: p2
  steps:
    - p2: [resolve 1RD, pick A]
  expect: {Gun: in discard}
