- name: a shield for them, then two for you
  p1: {hand: [Saber = 12067], resources: 3}
  steps:
    - p1: [play Saber, pick Pawn1]
  expect: {Pawn1: shields 2, Pawn2: shields 1}

- name: Rey's blade displaces it
  script: |
    card X1 "Rey's Lightsaber"
      upgrade cost 0
  p1: {play: [A = character, Saber = 12067 (on A)], hand: [X1], replaced: true}
  steps:
    - p1: play Rey's Lightsaber
  expect: {Saber: in discard}

- name: it outlives its bearer
  turn: p2
  p1: {play: [A = character (damage 9), B = character, Saber = 12067 (on A)]}
  p2: {pool: [2RD]}
  steps:
    - p2: [resolve 2RD, pick A]
    - p1: "yes"
  expect: {Saber: on B}

- name: played beside Rey's blade, it gives its shields and goes
  p1: {play: [A = blue character, "Rey's Lightsaber (on A)"], hand: [It = 12067], resources: 3, replaced: true}
  steps:
    - p1: [play It, pick A]
  expect: {It: in discard, A: shields 2, Pawn2: shields 1}

- name: when the foe's shields are full, no more are given
  p1: {hand: [It = 12067], resources: 3}
  p2: {play: [Foe = character (shields 3)]}
  steps:
    - p1: play It
  expect: {Pawn1: shields 0, Foe: shields 3, next: p2}
