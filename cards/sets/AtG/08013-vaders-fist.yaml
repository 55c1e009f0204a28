- name: its die may be rolled in as it is played
  luck: [3RD]
  p1: {hand: [Vader's Fist], resources: 9}
  steps:
    - p1: [play Vader's Fist, yes]
  expect:
    p1: {pool: [Vader's Fist 3RD]}
    Vader's Fist: ready

- name: the power action rolls it in
  luck: [3ID]
  p1: {play: [Vader's Fist]}
  steps:
    - p1: use Vader's Fist
  expect:
    p1: {pool: [Vader's Fist 3ID]}
    next: p2

- name: and Vader turns it
  luck: [3ID]
  p1: {play: [Vader's Fist, Darth Vader = character]}
  steps:
    - p1: [use Vader's Fist, side 3Dr]
  expect:
    p1: {pool: [Vader's Fist 3Dr]}

- name: Vader turns the die even when it was already in the pool
  p1: {play: ["01010", Vader's Fist], pool: [Vader's Fist 2Sh]}
  steps:
    - p1: [use Vader's Fist, side 3RD]
  expect: {p1: {pool: [Vader's Fist 3RD]}}
