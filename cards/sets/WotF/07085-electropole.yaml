- name: it may pass to a Gungan, its die going back
  p1: {play: [A = character (damage 9), G = character gungan, C = character, Electropole (on A)], pool: [1RD, Electropole 1R]}
  steps:
    - p1: [resolve 1RD, pick A, yes]
  expect:
    A: defeated
    Electropole: on G
    p1: {pool: []}

- name: it may go to an opposing Gungan, but not stay on the dying one
  p1: {play: [A = character gungan (damage 9), B = character, It = 07085 (on A)], pool: [1MD]}
  p2: {play: [G = character gungan]}
  steps:
    - p1: [resolve 1MD, pick A, yes]
  expect: {A: defeated, It: on G}
