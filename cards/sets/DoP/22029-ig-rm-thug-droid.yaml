- name: a scoundrel takes over its die
  turn: p2
  p1: {play: [Ig-Rm Thug Droid (damage 1), Boss = character scoundrel die 1R 1R 1R 1R 1R 1R, Ace = character]}
  p2: {pool: [9RD]}
  steps:
    - p2: [resolve 9RD, pick Ig-Rm Thug Droid]
    - p1: activate Boss
  expect:
    Boss: dice 2
    p1: {pool: 2}

- name: it guards
  p1: {play: [Ig-Rm Thug Droid]}
  p2: {pool: [2RD]}
  steps:
    - p1: [activate Ig-Rm Thug Droid, pick 2RD]
  expect:
    Ig-Rm Thug Droid: damage 2
    p2: {pool: []}
