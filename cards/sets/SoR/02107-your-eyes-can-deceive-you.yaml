- name: a shield turns their die
  p1: {play: [A = character die 1MD 2RD 3ID 1Sh 1R -, It = 02107]}
  p2: {pool: [2RD], play: [B = character]}
  luck: [1Sh]
  steps:
    - p1: [activate A, "yes", side 1R]
  expect:
    p2: {pool: [1R]}
    It: exhausted

- name: other symbols do nothing
  p1: {play: [A = character die 1MD 2RD 3ID 1Sh 1R -, It = 02107]}
  p2: {pool: [2RD], play: [B = character]}
  luck: [1R]
  steps:
    - p1: [activate A]
  expect:
    next: p2

- name: a reroll into a shield modifier counts
  p1: {play: [It = 02107, Hero = character die 1MD 2MD +1Sh 1R 1F -], pool: [Hero -], hand: [A = event cost 9]}
  p2: {pool: [2RD]}
  luck: [+1Sh]
  steps:
    - p1: [reroll with A, "yes", side -]
  expect: {It: exhausted, p2: {pool: ["-"]}}
