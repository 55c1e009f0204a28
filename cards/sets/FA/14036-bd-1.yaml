- name: it moves to another Jedi of yours
  p1: {play: [A = character jedi, B = character jedi, C = character, Droid = 14036 (on A)], pool: [Droid 1F]}
  p2: {play: [Foe = character jedi]}
  steps:
    - p1: use Droid
  expect: {Droid: on B, p1: {pool: []}}

- name: the special heals its host
  p1: {play: [A = character (damage 3), Droid = 14036 (on A)], pool: [Droid Sp]}
  steps:
    - p1: resolve Droid Sp
  expect: {A: damage 1}

- name: it cannot move to an opposing Jedi or to its own host
  p1: {play: [A = character jedi, B = character, 14036 (on A)], pool: [BD-1 1MD]}
  p2: {play: [C = character jedi]}
  steps:
    - p1: use BD-1
  expect:
    BD-1: on A
    p1: {pool: [BD-1 1MD]}
    next: p2
