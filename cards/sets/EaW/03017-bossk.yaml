- name: shifts a wound past shields
  p1: {play: [A = character, It = 03017]}
  p2: {play: [B = character (damage 2), C = character (shields 1)]}
  steps:
    - p1: [activate It, yes]
    - offers: [pick A, pick It, pick C]
    - p1: [pick C]
  expect:
    B: damage 1
    C: damage 1 shields 1

- name: the wound comes from an opponent and may go to a friend
  p1: {play: [03017 (damage 2), A = character]}
  p2: {play: [B = character (damage 1)]}
  steps:
    - p1: [activate Bossk, "yes"]
    - offers: [pick Bossk, pick A]
    - p1: pick A
  expect: {A: damage 1, B: damage 0, Bossk: damage 2}

- name: the wound cannot go to a character with no health left
  source: part 8, Move
  p1: {play: [It = 03017, A = character], pool: [1MD]}
  p2: {play: [B = character (damage 2), Guard = 03003 (damage 7)]}
  steps:
    - p1: [resolve 1MD, pick Guard]
    - p2: activate B
    - p1: [activate It, "yes", pick B]
    - offers: [pick It, pick A]
