- name: a yellow host resolves it alone
  p1: {play: [A = yellow character, It = 14029 (on A)], pool: [It +3MD]}
  steps:
    - p1: [resolve It +3MD, pick Pawn2]
  expect: {Pawn2: damage 3}

- name: a red host cannot
  p1: {play: [A = red character, It = 14029 (on A)], pool: [It +3MD]}
  steps:
    - lacks: [resolve It +3MD]
