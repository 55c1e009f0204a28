- name: it outlives its bearer
  p1: {play: [A = character, X = character health 1, It = 02048 (on X)], pool: [2RD]}
  p2: {play: [B = character]}
  steps:
    - p1: [resolve 2RD, pick X, "yes"]
  expect:
    It: on A

- name: two targets, past shields
  p1: {play: [A = character, It = 02048 (on A)], pool: [It Sp]}
  p2: {play: [B = character (shields 1), C = character]}
  steps:
    - p1: [resolve It Sp, pick B, pick C]
  expect:
    B: damage 1 shields 1
    C: damage 1

- name: one target is enough, and it cannot be picked twice
  p1: {play: [A = character, Bow = 02048 (on A)], pool: [Bow Sp]}
  p2: {play: [B = character (shields 1)]}
  steps:
    - p1: [resolve Bow Sp, pick A]
    - offers: [pick B, done]
    - p1: done
  expect: {A: damage 1, B: damage 0 shields 1}
