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

- name: the reprint keeps its resources after boosting a die
  p1: {play: [It = 20300 (resources 2)], pool: [2MD]}
  steps:
    - p1: [use It, option 2, pick Pawn2]
  expect: {Pawn2: damage 4, It: exhausted resources 2}
