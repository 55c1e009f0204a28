- name: a blank becomes one indirect damage
  p1: {play: [Dark Empowerment], pool: ["-", 1R]}
  steps:
    - p1: use Dark Empowerment
  expect:
    Dark Empowerment: exhausted
    Pawn2: damage 1
    p1: {pool: [1R]}

- name: it needs a blank of your own
  p1: {play: [Dark Empowerment], pool: [1R]}
  p2: {pool: ["-"]}
  steps:
    - lacks: [use Dark Empowerment]

- name: of two opponents one takes the damage
  p1: {play: [A = character, It = 07012], pool: ["-"]}
  p2: {}
  p3: {}
  steps:
    - p1: [use It, pick p3]
  expect: {Pawn2: damage 0, Pawn3: damage 1, It: exhausted, p1: {pool: 0}}
