- name: a hero card shields
  p1: {play: [Anakin Skywalker], pool: [Anakin Skywalker Sp], hand: [H = hero event, V = villain event]}
  steps:
    - p1: [resolve Anakin Skywalker Sp, option 1, pick Anakin Skywalker]
  expect: {Anakin Skywalker: shields 2, H: in discard}

- name: a villain card wounds
  p1: {play: [Anakin Skywalker], pool: [Anakin Skywalker Sp], hand: [H = hero event, V = villain event]}
  steps:
    - p1: [resolve Anakin Skywalker Sp, option 2, pick Pawn2]
  expect: {Pawn2: damage 2, V: in discard}

- name: a neutral card pays for neither option
  p1: {play: [It = 06001], pool: [It Sp], hand: [X = neutral event]}
  steps:
    - p1: [resolve It Sp, option 2]
  expect: {X: in hand, Pawn2: damage 0, next: p2}
