- name: a shield die resolves twice
  p1: {pool: [1Sh], hand: [It = 14067], resources: 1}
  steps:
    - p1: [play It, pick Pawn1, pick Pawn1]
  expect: {Pawn1: shields 2, p1: {pool: [], resources: 0}}

- name: a mastery pays even with no die
  p1: {play: [A = character, Form = 14069 (on A)], hand: [It = 14067], resources: 1}
  steps:
    - p1: [play It]
  expect: {p1: {resources: 1}}

- name: a side's cost is paid each time, and a plot is a mastery too
  p1: {play: [A = character, Lightsaber Mastery], pool: [2Sh1], hand: [It = 14067], resources: 2}
  steps:
    - p1: [play It, pick A]
  expect: {A: shields 2, p1: {resources: 1, pool: [2Sh1]}}
