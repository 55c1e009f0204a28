- name: every copy of the named card is set aside
  p1: {play: [A = character, Mastermind (on A)], pool: [Mastermind Sp]}
  p2: {hand: [2x Dodge, Filler]}
  steps:
    - p1: [resolve Mastermind Sp, name Dodge]
  expect: {p2: {hand: [Filler], aside: [Dodge, Dodge]}, p1: {sees: [Filler]}}
