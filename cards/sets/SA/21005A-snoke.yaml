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

- name: a last character does not come back
  turn: p2
  p1: {play: ["21005A (damage 10)"]}
  p2: {pool: [2RD]}
  steps:
    - p2: [resolve 2RD, pick Snoke]
  expect: {winner: p2}

- name: the power action that defeats him rolls nothing
  p1: {play: ["21005A (damage 10)", A = character, Push = upgrade ability die 1R 1R 1R 1R 1R 1R (on Snoke)]}
  steps:
    - p1: use Snoke
  expect: {p1: {pool: [], play: 2}}
