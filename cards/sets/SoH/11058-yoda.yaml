- name: he holds six shields
  p1: {play: [Yoda = 11058 (shields 3)], pool: [4Sh]}
  steps:
    - p1: [resolve 4Sh, pick Yoda]
  expect: {Yoda: shields 6}

- name: his shields cover an apprentice
  turn: p2
  p1: {play: [Yoda = 11058 (shields 2), A = character apprentice]}
  p2: {pool: [3RD]}
  steps:
    - p2: [resolve 3RD, pick A]
    - p1: number 2
  expect: {Yoda: shields 0, A: damage 1}

- name: but nobody else
  turn: p2
  p1: {play: [Yoda = 11058 (shields 2), A = character]}
  p2: {pool: [3RD]}
  steps:
    - p2: [resolve 3RD, pick A]
  expect: {Yoda: shields 2, A: damage 3, next: p1}

- name: nor against unblockable damage
  turn: p2
  p1: {play: [Yoda = 11058 (shields 2), A = character apprentice]}
  p2: {hand: ["Jab = event cost 0; play: deal 2 unblockable to characters apprentice"]}
  steps:
    - p2: play Jab
    - p1: number 2
  expect: {Yoda: shields 2, A: damage 2, next: p1}

- name: his shields cover an apprentice against indirect damage
  turn: p2
  p1: {play: [Yoda = 11058 (shields 2), A = character apprentice]}
  p2: {pool: [2ID]}
  steps:
    - p2: resolve 2ID
    - p1: [0 to Yoda, number 1]
  expect: {Yoda: shields 1, A: damage 1}
