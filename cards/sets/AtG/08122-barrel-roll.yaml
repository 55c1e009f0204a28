- name: two rounds of rerolls
  luck: [V 1R, V 1F, V 2MD]
  p1: {play: [V = support die 1RD 2MD 1F 1Sh 1R -], hand: [Barrel Roll]}
  steps:
    - p1: [play Barrel Roll, pick V 1R, pick V 1F]
  expect: {p1: {pool: [V 2MD]}}

- name: rerolling nothing still allows the second reroll
  luck: [V 1R, V 2MD]
  p1: {play: [V = support die 1RD 2MD 1F 1Sh 1R -], hand: [Barrel Roll]}
  steps:
    - p1: [play Barrel Roll, done, pick V 1R]
  expect: {p1: {pool: [V 2MD]}}
