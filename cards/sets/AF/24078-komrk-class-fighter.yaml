- name: it hands out the shields that it came with
  p1: {play: [Plan = plot], hand: [Kom'rk-Class Fighter], resources: 3}
  steps:
    - p1: play Kom'rk-Class Fighter
    - p2: pass
    - p1: use Kom'rk-Class Fighter
    - offers: [pick Pawn1, pick Pawn2]
    - p1: pick Pawn1
  expect: {Kom'rk-Class Fighter: shields 2, Pawn1: shields 1}

- name: a shield may go to any other card but a plot
  p1: {play: [24078 (shields 3), Plan = plot, Hut = support], battlefield: Field = battlefield}
  steps:
    - p1: use Kom'rk-Class Fighter
    - offers: [pick Pawn1, pick Pawn2, pick Hut, pick Field]

- name: a support has no shield limit
  p1: {play: [24078 (shields 3), Twin = 24078 (shields 3)]}
  steps:
    - p1: [use Kom'rk-Class Fighter, pick Twin]
  expect: {Twin: shields 4}
