- name: each character still in play takes one off a red event
  source: its clarification
  p1: {play: [General Hux, Pal = character], defeated: [Lost = character], pool: [General Hux Sp], resources: 1, hand: [A = red event cost 3, B = red event cost 0, C = red event cost 4, D = blue event cost 0, E = red support cost 0]}
  steps:
    - p1: resolve General Hux Sp
    - offers: [pick A, pick B]
    - p1: pick A
  expect:
    A: in discard
    p1: {resources: 0}

- name: an event that he cannot afford stays in hand
  p1: {play: [Hux = 03002, A = character], defeated: [Z = character], pool: [Hux Sp], hand: [Dear = red event cost 4, Fair = red event cost 3, Hut = red support cost 0], resources: 1}
  steps:
    - p1: resolve Hux Sp
  expect: {p1: {hand: [Dear, Hut], resources: 0}}
