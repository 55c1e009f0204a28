- name: she rolls a partisan's die
  p1: {play: [Maarva = 23074, A = character partisan die 1RD 2RD 3RD 1Sh 1R -, B = character die 1RD 2RD 3RD 1Sh 1R -]}
  luck: [3RD]
  steps:
    - p1: [activate Maarva, "yes"]
  expect: {p1: {pool: [A 3RD]}, next: p2}

- name: Cassian lets her reroll it
  p1: {play: [Maarva = 23074, Cassian = 23071]}
  luck: [1R, 2RD]
  steps:
    - p1: [activate Maarva, "yes", "yes"]
  expect: {p1: {pool: [Cassian 2RD]}}

- name: a set-aside scoundrel is passed over, and the support B2EMO is spotted
  luck: [1R, 2RD]
  script: |
    card T1 "B2EMO"
      support
  p1: {play: [It = 23074, T1, S = support scoundrel die 1MD 2RD 3ID 1Sh 1R - (exhausted)], aside: [Z = character scoundrel die 1MD 2RD 3ID 1Sh 1R -]}
  steps:
    - p1: [activate It, yes, yes]
  expect: {p1: {pool: [S 2RD]}}
