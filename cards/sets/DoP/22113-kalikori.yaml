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
