- name: two shields for any one unique character
  p1: {play: [A = unique character, B = character, Republic Cruiser], pool: [Republic Cruiser Sp]}
  p2: {play: [C = unique character]}
  steps:
    - p1: [resolve Republic Cruiser Sp, option 1]
    - offers: [pick A, pick C]
    - p1: pick A
  expect:
    A: shields 2

- name: or one for each of yours
  p1: {play: [A = unique character, B = character, D = unique character, Republic Cruiser], pool: [Republic Cruiser Sp]}
  p2: {play: [C = unique character]}
  steps:
    - p1: [resolve Republic Cruiser Sp, option 2]
  expect:
    A: shields 1
    D: shields 1
    B: shields 0
    C: shields 0

- name: an opponent who resolves it shields their own unique characters
  p1: {play: [A = unique character, Republic Cruiser], pool: [Republic Cruiser Sp]}
  p2: {play: [B = unique character, C = unique character (shields 3), D = character], hand: ["Turn = event cost 0; play: resolve one of opponent.pool"]}
  turn: p2
  steps:
    - p2: [play Turn, option 2]
  expect: {A: shields 0, B: shields 1, C: shields 3, D: shields 0}
