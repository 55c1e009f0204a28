- name: removes two and sits out
  p1: {play: [A = character], hand: [It = 03113], resources: 5}
  p2: {pool: [2RD, 3MD, 1ID], play: [B = character]}
  steps:
    - p1: [play It]
    - p1: [pick 2RD, pick 3MD]
    - p2: [activate B]
  expect:
    p2: {pool: [1ID]}
    next: p2

- name: indirect damage is damage too
  source: Rules Reference, Showing and Reminder Text
  p1: {hand: [It = 03113], resources: 1}
  p2: {pool: [2ID, 1R]}
  steps:
    - p1: [play It, pick 2ID]
  expect: {p2: {pool: [1R]}}

- name: played ahead of the round's first turn, it costs that turn too
  p1: {play: [Delay = 12125 (resources 1)], hand: [It = 03113], deck: []}
  p2: {}
  passes: 1
  steps:
    - p1: [pass, done, play It, pass]
  expect: {round: 2, next: p2}

- name: an ability that precedes an action is of no use on a turn that must be passed
  p1: {play: [Kanan = 03033], pool: [Kanan 1R], hand: [It = 03113], resources: 1}
  p2: {pool: [2R, 1Dr]}
  steps:
    - p1: [no, play It]
    - p2: resolve 2R
  expect: {next: p2, p1: {pool: [Kanan 1R]}}

- name: the passing holds with no die removed, and ends with the round
  p1: {hand: [It = 03113], resources: 1}
  p2: {pool: [1R, 1Dr]}
  steps:
    - p1: play It
    - p2: resolve 1R
    - p2: resolve 1Dr
    - p2: pass
    - has: [activate Pawn1]
