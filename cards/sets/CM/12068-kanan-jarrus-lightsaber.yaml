- name: on Kanan two dice answer a turn
  turn: p2
  script: |
    card X1 "Kanan Jarrus"
      character health 9 die 1RD 2RD 3MD 1Sh 1R -
  p1: {play: [Kanan = X1, Saber = 12068 (on Kanan)], pool: [Saber 1Sh, Kanan 1R]}
  p2: {pool: [1F, 2RD]}
  steps:
    - p2: [resolve 1F, pick 2RD, side 1R]
    - p1: ["yes", side 2MD, "yes", side 3MD]
  expect: {Saber: exhausted, p1: {pool: [Saber 2MD, Kanan 3MD]}}

- name: on another only its own
  turn: p2
  p1: {play: [A = character die 1RD 2RD 3MD 1Sh 1R -, Saber = 12068 (on A)], pool: [Saber 1Sh, A 1R]}
  p2: {pool: [1F, 2RD]}
  steps:
    - p2: [resolve 1F, pick 2RD, side 1R]
    - p1: ["yes", side 2MD]
  expect: {Saber: ready, next: p1}

- name: of an elite saber's dice, one is turned
  p1: {play: [A = character, It = 12068 (dice 2 on A)], pool: [It 2MD, It 1Sh], hand: ["Nudge = event cost 0; play: turn opponent.pool to showing blank"]}
  p2: {pool: [2RD]}
  steps:
    - p1: [play Nudge, "yes", pick It 1Sh, side 3MD1]
  expect: {p1: {pool: [It 2MD, It 3MD1]}, next: p2}

- name: with its die out of the pool, Kanan's cannot be turned
  p1: {play: [Kanan Jarrus = character die 1RD 2MD 1F 1Sh 1R -, It = 12068 (on Kanan Jarrus)], pool: [Kanan Jarrus -]}
  p2: {pool: [1F, 2RD]}
  turn: p2
  steps:
    - p2: [resolve 1F, pick 2RD, side 1R]
  expect: {It: ready, next: p1}
