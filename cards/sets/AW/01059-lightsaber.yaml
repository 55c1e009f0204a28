- name: it outlives its bearer
  p1: {play: [A = character (damage 9), B = character, Lightsaber (on A)]}
  p2: {pool: [1RD]}
  turn: p2
  steps:
    - p2: [resolve 1RD, pick A]
    - p1: yes
  expect:
    A: defeated
    Lightsaber: on B

- name: the special goes past shields
  p1: {play: [Pawn = character, Lightsaber (on Pawn)], pool: [Lightsaber Sp]}
  p2: {play: [Foe = character (shields 2)]}
  steps:
    - p1: resolve Lightsaber Sp
    - offers: [pick Pawn, pick Foe]
    - p1: pick Foe
  expect:
    Foe: damage 2, shields 2
