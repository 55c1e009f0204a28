- name: its bearer gets a shield
  p1: {hand: [Jedi Lightsaber], resources: 2}
  steps:
    - p1: [play Jedi Lightsaber, yes]
  expect: {Pawn1: shields 1}

- name: a Jedi gets two
  p1: {hand: [Jedi Lightsaber], resources: 2, play: [A = jedi character]}
  steps:
    - p1: [play Jedi Lightsaber, yes]
  expect: {A: shields 2}
