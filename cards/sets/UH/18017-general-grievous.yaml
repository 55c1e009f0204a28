- name: the raised focus turns only droid dice, and a later focus is free again
  p1:
    play: [General = 18017 (elite), A = character droid die 1RD 2RD 3RD 1Sh 1R -, B = support droid die 1RD 2RD 3RD 1Sh 1R -, C = character die 1RD 2RD 3RD 1Sh 1R -]
    pool: [General 1F, General 1F, A 1R, B 1R, C 1R]
  steps:
    - p1: [resolve General 1F, "yes"]
    - offers: [pick A 1R, pick B 1R, done]
    - p1: [pick A 1R, side 3RD, pick B 1R, side 3RD, resolve General 1F, "no", pick C 1R, side 2RD]
  expect: {p1: {pool: [A 3RD, B 3RD, C 2RD]}}

- name: one damage to yourself rolls a droid die of yours
  p1: {play: [General = 18017, B = support droid die 1RD 2RD 3RD 1Sh 1R -]}
  p2: {play: [Theirs = character droid die 1RD 2RD 3RD 1Sh 1R -]}
  luck: [3RD]
  steps:
    - p1: use General
  expect: {General: damage 1, p1: {pool: [B 3RD]}}

- name: the raised focus does not reach an opponent's droid
  p1: {play: [General = 18017, A = character droid die 1MD 2RD 3ID 1Sh 1R -], pool: [General 1F, A 1R]}
  p2: {play: [Theirs = character droid die 1MD 2RD 3ID 1Sh 1R -], pool: [Theirs 2RD]}
  steps:
    - p1: [resolve General 1F, "yes"]
    - offers: [pick A 1R, done]

- name: a shield may block the damage that buys the roll, and a droid upgrade's die qualifies
  p1: {play: [Grievous = 18017 (shields 1), Probe = upgrade droid die 1R 1R 1R 1R 1R 1R (on Grievous)]}
  p2: {play: [Bot = character droid die 1MD 1MD 1MD 1MD 1MD 1MD]}
  steps:
    - p1: use Grievous
  expect: {Grievous: damage 0 shields 0, p1: {pool: [Probe 1R]}}

- name: a droid die that is in the pool already is not on its card
  p1: {play: [Grievous = 18017, Bot = character droid die 1R 1MD 1MD 1MD 1MD 1MD, Probe = support droid die 1Sh 1Sh 1Sh 1Sh 1Sh 1Sh], pool: [Bot 1R]}
  steps:
    - p1: use Grievous
    - p1: 1 to Grievous
  expect: {p1: {pool: [Bot 1R, Probe 1Sh]}}
