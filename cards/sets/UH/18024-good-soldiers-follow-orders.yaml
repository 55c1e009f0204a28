- name: your own trooper die turns, and with a blue character resolves
  p1: {play: [A = blue character, T = character trooper die 1RD 2RD 3ID 1Sh 1R -], hand: [Orders = 18024], resources: 1, pool: [T 1RD, 1F]}
  steps:
    - p1: [play Orders, side 3ID, "yes"]
  expect: {Pawn2: damage 3}

- name: an opposing one only turns
  p1: {play: [A = blue character], hand: [Orders = 18024], resources: 1}
  p2: {play: [T = character trooper die 1RD 2RD 3ID 1Sh 1R -], pool: [T 1RD]}
  steps:
    - p1: [play Orders, side 1R]
  expect: {p2: {pool: [T 1R]}, next: p2}

- name: without a blue character your die only turns
  p1: {play: [A = red character trooper die 1RD 2RD 1R 1Sh 1F -], pool: [A -], hand: [Good Soldiers Follow Orders], resources: 1}
  p2: {play: [B = blue character]}
  steps:
    - p1: [play Good Soldiers Follow Orders, side 2RD]
  expect: {p1: {pool: [A 2RD]}, next: p2}
