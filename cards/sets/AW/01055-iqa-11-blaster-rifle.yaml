- name: the special goes past shields
  p1: {play: [Pawn = character, IQA-11 Blaster Rifle (on Pawn)], pool: [IQA-11 Blaster Rifle Sp]}
  p2: {play: [Foe = character (shields 2)]}
  steps:
    - p1: resolve IQA-11 Blaster Rifle Sp
    - offers: [pick Pawn, pick Foe]
    - p1: pick Foe
  expect:
    Foe: damage 2, shields 2

- name: the special may hit a friend, and the ranged side is blocked
  p1: {play: [A = character (shields 1), 01055 (on A), Twin = 01055 (on A)], pool: [IQA-11 Blaster Rifle Sp, Twin 2RD]}
  p2: {play: [B = character (shields 2)]}
  steps:
    - p1: [resolve IQA-11 Blaster Rifle Sp, pick A]
    - p2: pass
    - p1: [resolve Twin 2RD, pick B]
  expect: {A: damage 2 shields 1, B: damage 0 shields 0}
