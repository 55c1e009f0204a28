- name: a scoundrel aims its indirect side
  p1: {play: [A = character scoundrel, Pistol = 22106 (on A)], pool: [Pistol 2ID]}
  steps:
    - p1: [resolve Pistol 2ID as ranged, pick A]
  expect: {A: damage 2}

- name: another host cannot
  p1: {play: [A = character, Pistol = 22106 (on A)], pool: [Pistol 2ID]}
  steps:
    - lacks: [resolve Pistol 2ID as ranged]

- name: it outlives its host
  p1: {play: [A = character (damage 9), B = character, Pistol = 22106 (on A)]}
  p2: {pool: [1RD]}
  turn: p2
  steps:
    - p2: [resolve 1RD, pick A]
    - p1: "yes"
  expect: {Pistol: on B}

- name: on a scoundrel its indirect modifier adds to a ranged die
  p1: {play: [A = character scoundrel, Gun = 22106 (on A)], pool: [2RD, Gun +3ID]}
  steps:
    - p1: [resolve 2RD, pick Gun +3ID, pick Pawn2]
  expect: {Pawn2: damage 5}
