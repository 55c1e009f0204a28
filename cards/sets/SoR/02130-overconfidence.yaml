- name: the lower of the two goes
  p1: {hand: [It = 02130], resources: 1, play: [A = blue character]}
  p2: {play: [F = character die 1MD 2RD 3ID 1Sh 1R -, G = character die 1MD 2RD 3ID 1Sh 1R -], pool: [F 1R, G 1R]}
  luck: [F 2RD, G 3ID]
  steps:
    - p1: play It
  expect:
    p2: {pool: [G 3ID]}

- name: a lone die is only rerolled
  p1: {hand: [It = 02130], resources: 1, play: [A = blue character]}
  p2: {pool: [3MD]}
  luck: [1R]
  steps:
    - p1: play It
  expect:
    p2: {pool: [1R]}

- name: it needs a blue character
  p1: {hand: [It = 02130], resources: 1}
  p2: {pool: [3MD, 2MD]}
  steps:
    - p1: play It
  expect:
    p2: {pool: [3MD, 2MD]}

- name: dice in two pools that tie leave the choice to you
  p1: {hand: [It = 02130], resources: 1, play: [A = blue character die 1MD 2RD 3ID 1Sh Sp -], pool: [A 1MD]}
  p2: {play: [F = character die 1MD 2RD 3ID 1Sh 1R -], pool: [F 1R]}
  luck: [A Sp, F -]
  steps:
    - p1: play It
    - offers: [pick A Sp, pick F -]
    - p1: pick F -
  expect: {p1: {pool: [A Sp]}, p2: {pool: []}}
