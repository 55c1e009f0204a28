- name: a reroll side deals one
  p1: {play: [Finn], pool: [Finn 1Re]}
  steps:
    - p1: [resolve Finn 1Re, pick Pawn2]
  expect: {Pawn2: damage 1}

- name: other sides do not
  p1: {play: [Finn], pool: [Finn 1R]}
  steps:
    - p1: resolve Finn 1R
  expect: {next: p2}
