- name: it jumps to one of a kind
  p1: {hand: [It = 11125], resources: 2, play: [A = character]}
  p2: {play: [B = character jedi, C = character jedi leader, D = character sith]}
  steps:
    - p1: [play It, pick B, "yes"]
  expect:
    B: damage 1
    C: damage 2
    p1: {resources: 0}
