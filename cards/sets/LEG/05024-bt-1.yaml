- name: activating it hurts both sides
  p1: {play: [BT-1]}
  steps:
    - p1: activate BT-1
  expect:
    Pawn1: damage 1
    Pawn2: damage 1

- name: an ally with no characters is dealt no damage, and so deals none
  alliances: true
  turn: p3
  p1: {play: [A = character (damage 9), It = 05024]}
  p2: {}
  p3: {pool: [1MD]}
  p4: {}
  steps:
    - p3: [resolve 1MD, pick A]
    - p2: pass
    - p4: pass
    - p1: activate It
  expect: {Pawn3: damage 0, Pawn4: damage 0, next: p3}

- name: damage that a shield blocks was still dealt
  p1: {play: [A = character (shields 1), BT-1]}
  p2: {}
  p3: {}
  steps:
    - p1: [activate BT-1, pick p3]
  expect: {A: damage 0 shields 0, Pawn2: damage 0, Pawn3: damage 1}
