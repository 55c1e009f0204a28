- name: a Jedi rides along
  p1: {play: [Speeder = 23052, A = character jedi, B = character]}
  steps:
    - p1: [activate Speeder, "yes"]
  expect: {A: exhausted, B: ready}
