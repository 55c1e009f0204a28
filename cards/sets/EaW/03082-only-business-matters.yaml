- name: sells Yellow dice
  p1: {pool: [yellow 2RD, yellow 3MD, 1R], play: [A = character], hand: [It = 03082], resources: 5}
  p2: {play: [B = character]}
  steps:
    - p1: [play It]
    - p1: [pick 2RD, pick 3MD]
  expect:
    p1: {resources: 6, pool: [1R]}

- name: only one die of a character with Resilience is sold
  p1: {play: [A = yellow character die 1RD 2RD 3RD 1Sh 1R -; Resilience (elite)], hand: [It = 03082], resources: 1, pool: [A 1RD, A 2RD]}
  p2: {pool: [yellow 1R]}
  steps:
    - p1: [play It, pick A 1RD]
  expect: {p1: {resources: 1, pool: [A 2RD]}, p2: {pool: 1}}
