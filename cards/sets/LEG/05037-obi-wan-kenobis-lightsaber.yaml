- name: the new shield counts and the damage passes shields
  p1: {play: [A = blue character (shields 1), Obi-Wan Kenobi's Lightsaber (on A)], pool: [Obi-Wan Kenobi's Lightsaber Sp]}
  p2: {play: [Foe = character (shields 1)]}
  steps:
    - p1: [resolve Obi-Wan Kenobi's Lightsaber Sp, pick Foe]
  expect:
    A: shields 2
    Foe: damage 2 shields 1

- name: it needs a blue host
  p1: {hand: [Obi-Wan Kenobi's Lightsaber], resources: 3}
  steps:
    - lacks: [play Obi-Wan Kenobi's Lightsaber]

- name: a host with three shields deals three
  p1: {play: [A = blue character (shields 3), "05037 (on A)"], pool: [Obi-Wan Kenobi's Lightsaber Sp]}
  steps:
    - p1: [resolve Obi-Wan Kenobi's Lightsaber Sp, pick Pawn2]
  expect: {Pawn2: damage 3, A: shields 3}
