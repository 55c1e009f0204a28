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

- name: the reprint's special gets past a blocking ability, and it outlives its bearer
  p1: {play: [A = character (damage 9), C = character, It = 09118 (on A)], pool: [It Sp]}
  p2: {play: [B = character (shields 1), Force Illusion (on B)], pool: [1RD]}
  steps:
    - p1: [resolve It Sp, pick B]
    - p2: yes
    - expect: {B: damage 2 shields 1, Force Illusion: on B}
    - p2: [resolve 1RD, pick A]
    - p1: yes
  expect: {It: on C}
