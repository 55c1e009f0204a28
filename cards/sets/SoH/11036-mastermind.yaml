- name: every copy of the named card is set aside
  p1: {play: [A = character, Mastermind (on A)], pool: [Mastermind Sp]}
  p2: {hand: [2x Dodge, Filler]}
  steps:
    - p1: [resolve Mastermind Sp, name Dodge]
  expect: {p2: {hand: [Filler], aside: [Dodge, Dodge]}, p1: {sees: [Filler]}}

- name: the reprint sets both copies aside
  p1: {play: [A = character, It = 20206 (on A)], pool: [It Sp]}
  p2: {hand: [2x Dodge, Take Cover]}
  steps:
    - p1: [resolve It Sp, name Dodge]
  expect: {p2: {hand: [Take Cover], aside: 2}}
