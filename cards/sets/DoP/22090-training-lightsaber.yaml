- name: it gives way to a cheaper lightsaber, whose die is rolled
  p1: {play: [Ace = character, Training Lightsaber (on Ace)], pool: [Training Lightsaber Sp], resources: 1, hand: [Gun = upgrade cost 0], discard: [Old Lightsaber = upgrade cost 2 die 3MD 3MD 3MD 3MD 3MD 3MD]}
  steps:
    - p1: [resolve Training Lightsaber Sp, pick Pawn2, yes, yes]
  expect:
    Pawn2: damage 1
    p1: {resources: 0, aside: [Training Lightsaber], pool: [Old Lightsaber 3MD]}

- name: declined, it stays
  p1: {play: [Ace = character, Training Lightsaber (on Ace)], pool: [Training Lightsaber Sp]}
  steps:
    - p1: [resolve Training Lightsaber Sp, pick Pawn2, no]
  expect:
    Training Lightsaber: on Ace

- name: a second copy comes from the discard pile
  p1: {play: [A = character, 22090 (on A)], pool: [Training Lightsaber Sp], discard: ["22090"]}
  luck: [1Sh]
  steps:
    - p1: [resolve Training Lightsaber Sp, pick Pawn2, "yes", "yes"]
  expect:
    Pawn2: damage 1
    p1: {aside: [Training Lightsaber], discard: [], pool: [Training Lightsaber 1Sh]}

- name: an event is played and nothing is rolled
  p1: {play: [A = character, 22090 (on A)], pool: [Training Lightsaber Sp], hand: [Lightsaber Pull], deck: []}
  steps:
    - p1: [resolve Training Lightsaber Sp, pick Pawn2, "yes"]
  expect:
    p1: {discard: [Lightsaber Pull], pool: []}
    next: p2
