- name: it trades for a die of equal symbol and value
  p1: {play: [Ace = character, Special Operative (on Ace)], pool: [Special Operative 1RD]}
  p2: {pool: [1RD, +1RD, 2RD, 1MD]}
  steps:
    - p1: use Special Operative
    - offers: [pick 1RD, pick +1RD]
    - p1: pick 1RD
  expect:
    p1: {pool: []}
    p2: {pool: 3}
