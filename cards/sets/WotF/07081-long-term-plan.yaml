- name: it stores a resource
  p1: {play: [Long-Term Plan]}
  steps:
    - p1: [use Long-Term Plan, option 1]
  expect: {Long-Term Plan: exhausted resources 1}

- name: its resources raise a die and stay
  p1: {play: [Long-Term Plan (resources 2)], pool: [1RD]}
  steps:
    - p1: [use Long-Term Plan, option 2, pick Pawn2]
  expect: {Pawn2: damage 3, Long-Term Plan: exhausted resources 2}
