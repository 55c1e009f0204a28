- name: a die of yours turns to a side with either kind of cost
  p1: {play: [A = character die 1RD 2RD1 3MDi1 1Sh 1R -], hand: [At All Costs], pool: [A 1R, 1F]}
  steps:
    - p1: play At All Costs
    - offers: [side 2RD1, side 3MDi1]

- name: a die already on its only side with a cost cannot be picked
  p1: {play: [A = character die 3RD1 1MD 1Sh 1R 1F -, B = character die 2MD1 1MD 1Sh 1R 1F -], hand: [At All Costs], pool: [A 3RD1, B 1R]}
  steps:
    - p1: play At All Costs
  expect: {p1: {pool: [A 3RD1, B 2MD1]}}
