- name: the special takes one
  p1: {play: [Val], pool: [Val Sp]}
  p2: {resources: 2}
  steps:
    - p1: resolve Val Sp
  expect: {p1: {resources: 1}, Pawn2: damage 0}

- name: taking the last one also deals two
  p1: {play: [Val], pool: [Val Sp]}
  p2: {resources: 1}
  steps:
    - p1: resolve Val Sp
  expect: {p1: {resources: 1}, Pawn2: damage 2}

- name: she deals two with nothing to take
  source: Rules Reference, clarification of Val
  p1: {play: [Val], pool: [Val Sp]}
  steps:
    - p1: resolve Val Sp
  expect: {p1: {resources: 0}, Pawn2: damage 2}
