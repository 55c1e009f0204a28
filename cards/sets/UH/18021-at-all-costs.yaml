- name: a die of yours turns to a side with either kind of cost
  p1: {play: [A = character die 1RD 2RD1 3MDi1 1Sh 1R -], hand: [At All Costs], pool: [A 1R, 1F]}
  steps:
    - p1: play At All Costs
    - offers: [side 2RD1, side 3MDi1]
