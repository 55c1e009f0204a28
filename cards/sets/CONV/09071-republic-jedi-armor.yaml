- name: a Jedi gets a shield too
  p1: {hand: [It = 09071], resources: 2, play: [A = character jedi]}
  steps:
    - p1: play It
  expect:
    A: health 11, shields 1

- name: others get only health
  p1: {hand: [It = 09071], resources: 2}
  steps:
    - p1: play It
  expect:
    Pawn1: health 11, shields 0
