- name: rerolls both pools
  p1: {hand: [Disturbance in the Force], resources: 1, pool: [2RD]}
  p2: {pool: [3MD, 2R]}
  luck: [1Sh, 1Sh, 1Sh]
  steps:
    - p1: play Disturbance in the Force
  expect:
    p1: {pool: [1Sh]}
    p2: {pool: [1Sh, 1Sh]}

- name: it reaches a third player, and leaves a die that cannot be rerolled
  p1: {hand: [It = 01146], resources: 1}
  p2: {play: [Foe = character die 1MD 2RD 3ID 1Sh 1R -, No Room For Failure], pool: [Foe 2RD]}
  p3: {pool: [3MD]}
  luck: [1R]
  steps:
    - p1: play It
  expect: {p2: {pool: [Foe 2RD]}, p3: {pool: [1R]}}
