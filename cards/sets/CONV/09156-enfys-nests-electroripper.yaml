- name: it shocks every enemy through shields
  p1: {play: [A = character, Enfys Nest's Electroripper (on A)], pool: [Enfys Nest's Electroripper Sp]}
  p2: {play: [B = character (shields 1), C = character], pool: [character 2RD]}
  steps:
    - p1: resolve Enfys Nest's Electroripper Sp
  expect: {B: damage 1 shields 1, C: damage 1, p2: {pool: 1}}

- name: on Enfys it also removes a character die
  p1: {play: [Enfys Nest = character, Enfys Nest's Electroripper (on Enfys Nest)], pool: [Enfys Nest's Electroripper Sp]}
  p2: {pool: [character 2RD, upgrade 3RD]}
  steps:
    - p1: resolve Enfys Nest's Electroripper Sp
  expect: {p2: {pool: [3RD]}}

- name: the die comes from the opponent who was shocked
  p1: {play: [Enfys Nest, It = 09156 (on Enfys Nest)], pool: [It Sp]}
  p2: {pool: [character 2RD]}
  p3: {pool: [character 3MD, upgrade 1R]}
  steps:
    - p1: [resolve It Sp, pick p3]
  expect: {Pawn2: damage 0, Pawn3: damage 1, p2: {pool: 1}, p3: {pool: [1R]}}

- name: an opponent with no characters left is no way out
  alliances: true
  turn: p2
  p1: {play: [A = character, It = 09156 (on A)], pool: [It Sp]}
  p2: {pool: [2RD]}
  p3: {play: [Last = character (damage 9)]}
  p4: {}
  steps:
    - p2: [resolve 2RD, pick Last]
    - p4: pass
    - p1: resolve It Sp
  expect: {Pawn4: damage 1}
