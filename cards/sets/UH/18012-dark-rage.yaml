- name: it goes only on a blue character
  p1: {play: [A = blue character, B = red character], hand: [Dark Rage], resources: 1}
  steps:
    - p1: play Dark Rage
  expect: {Dark Rage: on A}

- name: five damage adds nothing, six adds one and nine adds two
  p1:
    play: [A = character (damage 5), B = character (damage 6), C = character (damage 9), X = 18012 (on A), Y = 18012 (on B), Z = 18012 (on C)]
    pool: [X 1MD, Y 1MD, Z 1MD]
  steps:
    - p1: [resolve X 1MD, pick Pawn2, resolve Y 2MD, pick Pawn2, resolve Z 3MD, pick Pawn2]
  expect: {Pawn2: damage 6}
