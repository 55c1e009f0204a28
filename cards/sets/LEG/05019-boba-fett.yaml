- name: it deals the value of an opposing die, which stays
  p1: {play: [Boba Fett], pool: [Boba Fett Sp, 1R]}
  p2: {pool: [4MD]}
  steps:
    - p1: resolve Boba Fett Sp
    - has: [pick 1R]
    - p1: [pick 4MD, pick Pawn2]
  expect:
    Pawn2: damage 4
    p2: {pool: [4MD]}

- name: a modifier of his own lends its value
  p1: {play: [Boba = 05019], pool: [Boba Sp, +3MD]}
  p2: {pool: [1R]}
  steps:
    - p1: [resolve Boba Sp, pick +3MD, pick Pawn2]
  expect: {Pawn2: damage 3, p1: {pool: [+3MD]}}
