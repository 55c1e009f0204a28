- name: the special goes past shields
  p1: {play: [Pawn = character, IQA-11 Blaster Rifle (on Pawn)], pool: [IQA-11 Blaster Rifle Sp]}
  p2: {play: [Foe = character (shields 2)]}
  steps:
    - p1: resolve IQA-11 Blaster Rifle Sp
    - offers: [pick Pawn, pick Foe]
    - p1: pick Foe
  expect:
    Foe: damage 2, shields 2
