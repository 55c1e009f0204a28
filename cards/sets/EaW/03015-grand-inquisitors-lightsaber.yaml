- name: a character die goes blank and this one is rerolled
  luck: [2Sh]
  p1: {play: [A = blue character, Grand Inquisitor's Lightsaber (on A)], pool: [Grand Inquisitor's Lightsaber Sp]}
  p2: {pool: [character 2RD, upgrade 3RD]}
  steps:
    - p1: resolve Grand Inquisitor's Lightsaber Sp
  expect:
    p1: {pool: [Grand Inquisitor's Lightsaber 2Sh]}
    p2: {pool: ["-", 3RD]}

- name: it is rerolled even with nothing to turn
  source: its clarification
  luck: [2Sh]
  p1: {play: [A = blue character, Grand Inquisitor's Lightsaber (on A)], pool: [Grand Inquisitor's Lightsaber Sp]}
  steps:
    - p1: resolve Grand Inquisitor's Lightsaber Sp
  expect:
    p1: {pool: [Grand Inquisitor's Lightsaber 2Sh]}

- name: it goes only on a blue character
  p1: {play: [A = blue character, B = blue character, C = red character], hand: [Grand Inquisitor's Lightsaber], resources: 4}
  steps:
    - p1: play Grand Inquisitor's Lightsaber
    - offers: [pick A, pick B]

- name: a die that cannot be rerolled leaves the pool as usual
  p1: {play: [A = blue character, It = 03015 (on A), "Ban = support; ongoing: dice cannot be rerolled"], pool: [It Sp]}
  steps:
    - p1: resolve It Sp
  expect:
    p1: {pool: []}

- name: resolved without removal, it is not rerolled
  p1: {play: [A = blue character, It = 03015 (on A)], pool: [It Sp], hand: [My Ally Is The Force], resources: 2}
  steps:
    - p1: play My Ally Is The Force
  expect:
    p1: {pool: [It Sp]}

- name: your own character die is turned if it is the only one
  p1: {play: [A = blue character die 1MD 2RD 1Sh 1R 3ID -, It = 03015 (on A)], pool: [It Sp, A 2RD]}
  p2: {pool: [upgrade 2RD]}
  luck: [It 2Sh]
  steps:
    - p1: resolve It Sp
  expect: {p1: {pool: [It 2Sh, A -]}, p2: {pool: [2RD]}}
