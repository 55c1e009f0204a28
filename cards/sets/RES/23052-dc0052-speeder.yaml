- name: a Jedi rides along
  p1: {play: [Speeder = 23052, A = character jedi, B = character]}
  steps:
    - p1: [activate Speeder, "yes"]
  expect: {A: exhausted, B: ready}

- name: a Jedi support can be the one activated
  p1: {play: [Speeder = 23052, Guards = 21053]}
  steps:
    - p1: [activate Speeder, "yes"]
  expect: {Guards: exhausted, p1: {pool: 2}}
