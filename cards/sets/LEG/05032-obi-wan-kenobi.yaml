- name: any character may be shielded
  p1: {play: [Obi-Wan Kenobi]}
  steps:
    - p1: [activate Obi-Wan Kenobi, yes]
    - offers: [pick Obi-Wan Kenobi, pick Pawn2]
    - p1: pick Obi-Wan Kenobi
  expect:
    Obi-Wan Kenobi: shields 1

- name: the shield can be declined
  p1: {play: [Obi-Wan Kenobi]}
  steps:
    - p1: [activate Obi-Wan Kenobi, no]
  expect:
    Obi-Wan Kenobi: shields 0

- name: another's activation gives nothing
  p1: {play: [Obi-Wan Kenobi, A = character die 1R 1R 1R 1R 1R 1R]}
  steps:
    - p1: activate A
  expect: {Obi-Wan Kenobi: shields 0, A: shields 0}
