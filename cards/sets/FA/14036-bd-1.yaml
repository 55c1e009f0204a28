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
