- name: its die is cheaper on a yellow character
  p1: {play: [A = yellow character, Vibrocutlass (on A)], pool: [Vibrocutlass 4MD1]}
  steps:
    - p1: [resolve Vibrocutlass 4MD1, pick Pawn2]
  expect:
    Pawn2: damage 4

- name: not on another colour
  p1: {play: [A = red character, Vibrocutlass (on A)], pool: [Vibrocutlass 4MD1]}
  steps:
    - lacks: [resolve Vibrocutlass 4MD1]

- name: it moves on when its host falls
  p1: {play: [A = character (damage 9), B = character, Vibrocutlass (on A)]}
  p2: {pool: [1RD]}
  turn: p2
  steps:
    - p2: [resolve 1RD, pick A]
    - p1: yes
  expect:
    Vibrocutlass: on B

- name: nor on a yellow support
  p1: {play: [Fighter = 22078, Vibrocutlass (on Fighter)], pool: [Vibrocutlass 3MD1]}
  steps:
    - lacks: [resolve Vibrocutlass 3MD1]
