- name: the special takes one
  p1: {play: [Val], pool: [Val Sp]}
  p2: {resources: 2}
  steps:
    - p1: resolve Val Sp
  expect: {p1: {resources: 1}, Pawn2: damage 0}

- name: taking the last one also deals two
  p1: {play: [Val], pool: [Val Sp]}
  p2: {resources: 1}
  steps:
    - p1: resolve Val Sp
  expect: {p1: {resources: 1}, Pawn2: damage 2}

- name: she deals two with nothing to take
  source: Rules Reference, clarification of Val
  p1: {play: [Val], pool: [Val Sp]}
  steps:
    - p1: resolve Val Sp
  expect: {p1: {resources: 0}, Pawn2: damage 2}

- name: an opponent with neither resources nor characters cannot be chosen
  source: part 7, resolving as much as possible
  alliances: true
  p1: {play: [V = 08037], pool: [V Sp]}
  p2: {pool: [2RD]}
  p3: {play: [Last = character (damage 9)]}
  turn: p2
  steps:
    - p2: [resolve 2RD, pick Last]
    - p4: pass
    - p1: resolve V Sp
  expect: {Pawn4: damage 2}

- name: with three players the damage goes to the one who was robbed
  p1: {play: [Val], pool: [Val Sp]}
  p2: {resources: 0}
  p3: {resources: 1}
  steps:
    - p1: [resolve Val Sp, pick p3]
  expect: {Pawn2: damage 0, Pawn3: damage 2, p1: {resources: 1}}
