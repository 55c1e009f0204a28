- name: your others share the subtype
  p1: {hand: [It = 11148], resources: 1, play: [A = character, X = character jedi leader]}
  p2: {play: [B = character]}
  steps:
    - p1: [play It, name jedi]
  expect:
    A: jedi not leader
    B: not jedi

- name: it ends with the round
  p1: {hand: [It = 11148], resources: 1, play: [A = character, X = character jedi]}
  p2: {play: [B = character]}
  steps:
    - p1: [play It]
    - p2: [pass]
    - p1: [pass]
  expect:
    A: not jedi
    round: 2
