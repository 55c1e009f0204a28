- name: a discarded weapon is seized
  turn: p2
  p1: {play: [A = character bounty-hunter, B = character, Impound = 11048]}
  p2: {play: [Foe = character, Gun = upgrade weapon (on Foe)], hand: [Tantrum = 11013]}
  steps:
    - p2: play Tantrum
    - p1: "yes"
  expect: {Gun: controller p1 on A, Impound: in discard}

- name: so is a defeated character's
  p1: {play: [A = character bounty-hunter, Impound = 11048], pool: [2RD]}
  p2: {play: [Foe = character (damage 9), B = character, Gun = upgrade weapon (on Foe)]}
  steps:
    - p1: [resolve 2RD, pick Foe, "yes"]
  expect: {Gun: controller p1 on A, Foe: defeated}
