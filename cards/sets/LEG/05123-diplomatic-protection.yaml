- name: the survivors are shielded
  p1: {play: [A = character (damage 9), B = character, C = character, Diplomatic Protection (on A)]}
  p2: {pool: [1RD]}
  turn: p2
  steps:
    - p2: [resolve 1RD, pick A]
    - p1: yes
  expect:
    A: defeated
    B: shields 2
    C: shields 2
    Pawn2: shields 0

- name: it can be declined
  p1: {play: [A = character (damage 9), B = character, Diplomatic Protection (on A)]}
  p2: {pool: [1RD]}
  turn: p2
  steps:
    - p2: [resolve 1RD, pick A]
    - p1: no
  expect:
    B: shields 0

- name: once it has left play it cannot be discarded
  p1:
    play:
      - "A = character health 9; before self is defeated: return self.upgrades to hand"
      - B = character
      - Diplomatic Protection (on A)
  p2: {pool: [9MD]}
  turn: p2
  steps:
    - p2: [resolve 9MD, pick A]
    - p1: ability A
  expect:
    B: shields 0
    Diplomatic Protection: in hand
