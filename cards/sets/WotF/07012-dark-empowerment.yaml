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
