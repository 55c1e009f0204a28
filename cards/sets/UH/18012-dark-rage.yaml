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

- name: its modifier grows too, and its own cost does not raise it in time
  p1: {play: [Sith = blue character (damage 8), Dark Rage (on Sith), Second = 18012 (on Sith)], pool: [Dark Rage 1MDi1, Second +1MD]}
  steps:
    - p1: [resolve Dark Rage 2MDi1, pick Second +2MD, pick Pawn2]
  expect: {Sith: damage 9, Pawn2: damage 4}
