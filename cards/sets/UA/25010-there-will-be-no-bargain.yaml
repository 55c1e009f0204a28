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
