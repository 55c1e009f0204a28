- name: a leader turns
  p1: {hand: [It = 09060], resources: 2, play: [A = character leader]}
  p2: {pool: [3MD]}
  luck: [1R]
  steps:
    - p1: [play It, yes, side 1Sh]
  expect:
    p2: {pool: [1Sh]}
    next: p2

- name: a Jedi removes
  p1: {hand: [It = 09060], resources: 2, play: [A = character jedi]}
  p2: {pool: [3MD]}
  luck: [1R]
  steps:
    - p1: [play It, yes]
  expect:
    p2: {pool: []}

- name: one character can be both spots, and each is optional
  p1: {play: [A = character jedi leader], hand: [Channel the Force], resources: 2}
  p2: {pool: [2RD]}
  luck: [1R]
  steps:
    - p1: [play Channel the Force, "no", "yes"]
  expect: {p2: {pool: []}}
