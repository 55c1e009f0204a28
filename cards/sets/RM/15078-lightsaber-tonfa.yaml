- name: a resource paid on arrival raises its die
  p1: {hand: [Tonfa = 15078], resources: 2}
  luck: [0MD]
  steps:
    - p1: [play Tonfa, "yes"]
    - p2: pass
    - p1: activate Pawn1
    - p2: pass
    - p1: [resolve Tonfa 1MD, pick Pawn2]
  expect: {Pawn2: damage 1, p1: {resources: 0}}

- name: its modifier is raised too
  p1: {play: [It = 15078 (resources 2 on Pawn1)], pool: [1MD, It +1MD]}
  steps:
    - p1: [resolve 1MD, pick It +3MD, pick Pawn2]
  expect: {Pawn2: damage 4}

- name: its blank stays at nothing
  p1: {play: [It = 15078 (resources 2 on Pawn1)], pool: [It -]}
  p2: {hand: [Shriek], resources: 2}
  turn: p2
  steps:
    - p2: play Shriek
  expect: {p1: {pool: []}}
