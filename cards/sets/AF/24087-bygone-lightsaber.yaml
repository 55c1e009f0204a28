- name: the special deals two
  p1: {play: [Bygone Lightsaber (on Pawn1)], pool: [Bygone Lightsaber Sp]}
  steps:
    - p1: [resolve Bygone Lightsaber Sp, pick Pawn2]
  expect: {Pawn2: damage 2}

- name: three for a Jedi
  p1: {play: [Hero = character jedi, Bygone Lightsaber (on Hero)], pool: [Bygone Lightsaber Sp]}
  steps:
    - p1: [resolve Bygone Lightsaber Sp, pick Pawn2]
  expect: {Pawn2: damage 3}

- name: three for a Sith
  p1: {play: [Hero = character sith, Bygone Lightsaber (on Hero)], pool: [Bygone Lightsaber Sp]}
  steps:
    - p1: [resolve Bygone Lightsaber Sp, pick Pawn2]
  expect: {Pawn2: damage 3}

- name: it outlives its host
  turn: p2
  p1: {play: [Hero = character (damage 9), Ally = character, Bygone Lightsaber (on Hero)]}
  p2: {pool: [2RD]}
  steps:
    - p2: [resolve 2RD, pick Hero]
    - p1: yes
  expect: {Bygone Lightsaber: on Ally}

- name: a Jedi elsewhere on the team adds nothing
  p1: {play: [A = character, J = character jedi, 24087 (on A)], pool: [Bygone Lightsaber Sp]}
  steps:
    - p1: [resolve Bygone Lightsaber Sp, pick Pawn2]
  expect: {Pawn2: damage 2}
