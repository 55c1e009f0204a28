- name: Yoda gets a shield
  p1: {hand: [Yoda's Lightsaber], resources: 1, play: [Yoda = character]}
  steps:
    - p1: [play Yoda's Lightsaber, yes]
  expect: {Yoda: shields 1}

- name: others do not
  p1: {hand: [Yoda's Lightsaber], resources: 1}
  steps:
    - p1: play Yoda's Lightsaber
  expect: {Pawn1: shields 0, next: p2}

- name: the special deals one through shields
  p1: {play: [A = character (shields 1), Yoda's Lightsaber (on A)], pool: [Yoda's Lightsaber Sp]}
  p2: {play: [B = character (shields 1)]}
  steps:
    - p1: [resolve Yoda's Lightsaber Sp, no, pick B]
  expect: {B: damage 1 shields 1, A: shields 1}

- name: a shield spent makes it two
  p1: {play: [A = character (shields 1), Yoda's Lightsaber (on A)], pool: [Yoda's Lightsaber Sp]}
  p2: {play: [B = character (shields 1)]}
  steps:
    - p1: [resolve Yoda's Lightsaber Sp, yes, pick B]
  expect: {B: damage 2 shields 1, A: shields 0}

- name: the shield may be kept
  p1: {play: [A = character (shields 1), It = 11074 (on A)], pool: [It Sp]}
  steps:
    - p1: [resolve It Sp, "no", pick Pawn2]
  expect: {A: shields 1, Pawn2: damage 1}
