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
