- name: needs Blue on the team
  p1: {hand: [It = 02056], resources: 2, play: [A = character]}
  p2: {play: [B = character]}
  steps:
    - lacks: [play It]

- name: melee cancels melee
  p1: {play: [A = character, It = 02056 (on A)], pool: [1MD, 1R]}
  p2: {pool: [3MD, 2RD], play: [B = character]}
  steps:
    - p1: [use It]
  expect:
    p1: {pool: [1R]}
    p2: {pool: [2RD]}
    It: exhausted

- name: its own modifier pays, and an opposing modifier can be removed
  p1: {play: [A = red character, It = 02056 (on A)], pool: [It +1MD]}
  p2: {pool: [+3MD, 2RD]}
  steps:
    - p1: use It
  expect: {It: exhausted, p1: {pool: []}, p2: {pool: [2RD]}}

- name: a support spotted as a blue character lets it be played on a red one
  p1: {play: [A = red character, Kid = 24077], hand: [It = 02056], resources: 2}
  steps:
    - p1: play It
  expect: {It: on A}
