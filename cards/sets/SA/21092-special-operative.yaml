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

- name: a blank takes a blank and not a special
  p1: {play: [Pawn1 = character, Special Operative (on Pawn1)], pool: [Special Operative -]}
  p2: {pool: [Sp, "-"]}
  steps:
    - p1: use Special Operative
  expect: {p1: {pool: 0}, p2: {pool: [Sp]}}

- name: a modifier of the same symbol and value matches
  p1: {play: [Pawn1 = character, Special Operative (on Pawn1)], pool: [Special Operative 1RD]}
  p2: {pool: [+1RD, 2RD, 1MD]}
  steps:
    - p1: use Special Operative
  expect: {p2: {pool: [2RD, 1MD]}}

- name: among three players, the opponent with a matching die loses it
  p1: {play: [Pawn1 = character, Special Operative (on Pawn1)], pool: [Special Operative 1RD]}
  p2: {pool: [2RD]}
  p3: {pool: [1RD]}
  steps:
    - p1: use Special Operative
  expect: {p3: {pool: 0}, next: p2}
