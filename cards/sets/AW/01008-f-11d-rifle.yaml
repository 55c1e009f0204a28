- name: it outlives its bearer
  p1: {play: [A = character (damage 9), B = character, F-11D Rifle (on A)]}
  p2: {pool: [1RD]}
  turn: p2
  steps:
    - p2: [resolve 1RD, pick A]
    - p1: yes
  expect:
    A: defeated
    F-11D Rifle: on B

- name: the opponent shares out the special's damage
  p1: {play: [Hero = character, F-11D Rifle (on Hero)], pool: [F-11D Rifle Sp]}
  p2: {play: [A = character, B = character]}
  steps:
    - p1: resolve F-11D Rifle Sp
    - offers: [0 to A, 1 to A, 2 to A]
    - p2: 1 to A
  expect:
    A: damage 1
    B: damage 1

- name: a support that takes damage like a character can have a share
  p1: {play: [Ace = character, F-11D Rifle (on Ace)], pool: [F-11D Rifle Sp]}
  p2: {play: [Boss = character, Guard = 25011]}
  steps:
    - p1: resolve F-11D Rifle Sp
    - p2: 0 to Boss
  expect: {Boss: damage 0, Guard: damage 2}

- name: the reprint's damage must go where there is room
  p1: {play: [It = 17076 (on Pawn1)], pool: [It Sp]}
  p2: {play: [A = character (damage 9), B = character (damage 9)]}
  steps:
    - p1: resolve It Sp
  expect: {winner: p1}
