- name: played on Kylo Ren it deals one
  p1: {play: [Kylo = 01011], hand: [Crossguard Lightsaber], resources: 2}
  steps:
    - p1: [play Crossguard Lightsaber, pick Pawn2]
  expect:
    Pawn2: damage 1

- name: on anyone else it does not
  p1: {hand: [Crossguard Lightsaber], resources: 2}
  steps:
    - p1: play Crossguard Lightsaber
  expect:
    Pawn2: damage 0
    next: p2

- name: the special deals two
  p1: {play: [A = character, Crossguard Lightsaber (on A)], pool: [Crossguard Lightsaber Sp]}
  steps:
    - p1: [resolve Crossguard Lightsaber Sp, pick Pawn2]
  expect:
    Pawn2: damage 2

- name: or three against shields
  p1: {play: [A = character, Crossguard Lightsaber (on A)], pool: [Crossguard Lightsaber Sp]}
  p2: {play: [B = character (shields 2)]}
  steps:
    - p1: [resolve Crossguard Lightsaber Sp, pick B]
  expect:
    B: damage 1 shields 0

- name: one shield is enough for three damage
  p1: {play: [A = character, 04007 (on A)], pool: [Crossguard Lightsaber Sp]}
  p2: {play: [B = character (shields 1)]}
  steps:
    - p1: [resolve Crossguard Lightsaber Sp, pick B]
  expect:
    B: damage 2 shields 0
