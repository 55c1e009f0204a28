- name: every die of that title goes, from both pools
  p1: {hand: [Sanction], resources: 2, play: [Monk = blue character, 05038], pool: [Clone Trooper 1RD]}
  p2: {play: [05038], pool: [Clone Trooper/2 2RD, upgrade 1R]}
  steps:
    - p1: [play Sanction, pick Clone Trooper/2 2RD]
  expect:
    p1: {pool: []}
    p2: {pool: [1R]}

- name: it needs a blue character
  p1: {hand: [Sanction], resources: 2}
  p2: {pool: [character 1R]}
  steps:
    - p1: play Sanction
  expect:
    p2: {pool: 1}

- name: Resilience keeps one of two copies
  p1: {hand: [Sanction], resources: 2, play: [Monk = blue character]}
  p2: {play: [Jango = 23031 (elite)], pool: [Jango 3RD, Jango 1R]}
  steps:
    - p1: [play Sanction, pick Jango 3RD, pick Jango 3RD]
  expect:
    p2: {pool: [Jango 1R]}

- name: set-aside dice are copies of each other
  luck: [2ID, 1R, 1R]
  turn: p2
  p1: {hand: [Sanction], resources: 2, play: [Monk = blue character]}
  p2: {play: [Tusken Camp]}
  steps:
    - p2: [activate Tusken Camp, no]
    - p1: play Sanction
  expect:
    p2: {pool: [Tusken Camp 2ID]}
