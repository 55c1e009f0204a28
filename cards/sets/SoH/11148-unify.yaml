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

- name: opposing characters neither give nor gain the subtype
  p1: {play: [A = character jedi, B = character], hand: [It = 11148], resources: 1}
  p2: {play: [C = character sith]}
  steps:
    - p1: play It
  expect: {B: jedi not sith, C: not jedi}

- name: a subtype that two characters have reaches the third
  p1: {play: [A = character jedi, B = character jedi, C = character], hand: [It = 11148], resources: 1}
  steps:
    - p1: [play It, pick A]
  expect: {C: jedi}
