- name: it arrives with three shields and hands one out
  p1: {hand: [Air Superiority], resources: 1}
  steps:
    - p1: play Air Superiority
    - p2: pass
    - p1: use Air Superiority
    - offers: [pick Pawn1, pick Pawn2]
    - p1: pick Pawn1
  expect:
    Air Superiority: shields 2 exhausted
    Pawn1: shields 1
