- name: a Twi'lek adds a shield, and two move to a character
  p1: {play: [Kalikori = 22113 (shields 3), A = character twilek, B = character]}
  steps:
    - p1: activate A
    - p2: pass
    - p1: activate B
    - p2: pass
    - p1: use Kalikori
    - offers: [number 0, number 1, number 2]
    - p1: [number 2, pick B]
  expect: {Kalikori: shields 2 exhausted, B: shields 2}

- name: a Twi'lek support and Kanan each add a shield, and an opponent's Twi'lek does not
  p1: {play: [Kalikori = 22113, Kanan Jarrus = character, Fighter = 22078]}
  p2: {play: [Foe = character twilek]}
  steps:
    - p1: activate Fighter
    - p2: activate Foe
    - p1: activate Kanan Jarrus
  expect:
    Kalikori: shields 2
