- name: it hands out the shields that it came with
  p1: {play: [Plan = plot], hand: [Kom'rk-Class Fighter], resources: 3}
  steps:
    - p1: play Kom'rk-Class Fighter
    - p2: pass
    - p1: use Kom'rk-Class Fighter
    - offers: [pick Pawn1, pick Pawn2]
    - p1: pick Pawn1
  expect: {Kom'rk-Class Fighter: shields 2, Pawn1: shields 1}
