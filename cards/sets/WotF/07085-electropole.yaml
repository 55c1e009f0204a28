- name: it may pass to a Gungan, its die going back
  p1: {play: [A = character (damage 9), G = character gungan, C = character, Electropole (on A)], pool: [1RD, Electropole 1R]}
  steps:
    - p1: [resolve 1RD, pick A, yes]
  expect:
    A: defeated
    Electropole: on G
    p1: {pool: []}
