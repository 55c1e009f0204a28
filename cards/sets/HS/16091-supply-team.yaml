- name: dice are stored and then spent on another
  p1: {play: [Supply Team (resources 1)], pool: ["-", 1R]}
  steps:
    - p1: [use Supply Team, pick -]
    - p2: pass
    - p1: [resolve 1R, "yes"]
  expect: {p1: {resources: 3, discard: [Supply Team]}}

- name: it can wait
  p1: {play: [Supply Team (resources 1)], pool: [1R]}
  steps:
    - p1: [resolve 1R, "no"]
  expect: {p1: {resources: 1}, Supply Team: in play}

- name: an opponent's die is not raised
  p1: {pool: [2RD]}
  p2: {play: [F = character, It = 16091 (resources 2)]}
  steps:
    - p1: [resolve 2RD, pick F]
  expect:
    F: damage 2

- name: with no die it exhausts and stores nothing
  p1: {play: [A = character, It = 16091]}
  steps:
    - p1: use It
  expect:
    It: exhausted resources 0

- name: a modified die is raised once
  p1: {play: [A = character, It = 16091 (resources 2)], pool: [2RD, +1RD]}
  steps:
    - p1: [resolve 2RD, pick +1RD, yes, pick Pawn2]
  expect:
    Pawn2: damage 5
