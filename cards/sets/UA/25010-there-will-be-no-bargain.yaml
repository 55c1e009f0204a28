- name: the opponent may give up the die
  p1: {hand: [There Will Be No Bargain], resources: 1}
  p2: {pool: [3MD, 1R]}
  steps:
    - p1: [play There Will Be No Bargain, pick 3MD]
    - p2: yes
  expect: {Pawn2: damage 0, p2: {pool: [1R]}}

- name: or take its value and lose another
  p1: {hand: [There Will Be No Bargain], resources: 1}
  p2: {pool: [3MD, 1R]}
  steps:
    - p1: [play There Will Be No Bargain, pick 3MD]
    - p2: no
  expect: {Pawn2: damage 3, p2: {pool: [3MD]}}

- name: the different die may be a third player's
  p1: {hand: [It = 25010], resources: 1}
  p2: {pool: [3MD]}
  p3: {pool: [1R]}
  steps:
    - p1: [play It, pick p2]
    - p2: no
  expect: {Pawn2: damage 3, p3: {pool: []}}

- name: an opponent with no die cannot be chosen
  p1: {hand: [It = 25010], resources: 1}
  p2: {}
  p3: {pool: [3MD]}
  steps:
    - p1: play It
    - p3: no
  expect: {Pawn3: damage 3}
