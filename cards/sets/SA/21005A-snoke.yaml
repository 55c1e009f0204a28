- name: he returns as a ready laboratory
  p1: {play: [Lord = 21005A (exhausted damage 10), Monk = blue character]}
  p2: {pool: [1MD]}
  turn: p2
  steps:
    - p2: [resolve 1MD, pick Lord]
  expect: {Lord: support ready resources 2 dice 1 titled Sith Citadel Laboratory}

- name: an elite one makes an elite laboratory
  p1: {play: [Lord = 21005A (elite damage 10), Monk = blue character]}
  p2: {pool: [1MD]}
  turn: p2
  steps:
    - p2: [resolve 1MD, pick Lord]
  expect: {Lord: support elite resources 2 dice 2}

- name: a damage rolls in an ability's die
  p1: {play: [Snoke, Trick = upgrade ability die 1MD 2RD 1Sh 1R 3ID - (on Snoke), Gun = upgrade weapon die 1MD 2RD 1Sh 1R 3ID - (on Snoke)]}
  luck: [Trick 1R]
  steps:
    - p1: use Snoke
  expect: {Snoke: damage 1, p1: {pool: [Trick 1R]}}
