- name: a die becomes shields in time to block
  turn: p2
  p1: {play: [Embo], pool: [Embo 2Dr]}
  p2: {pool: [3RD]}
  steps:
    - p2: [resolve 3RD, pick Embo]
    - p1: [yes, pick Embo]
  expect:
    Embo: damage 1 shields 0
    p1: {pool: []}

- name: he hits a character with a bounty for one more
  p1: {play: [Embo, Price = downgrade bounty (on Foe)], pool: [Embo 2RD]}
  p2: {play: [Foe = character, Pal = character]}
  steps:
    - p1: use Embo
  expect:
    Foe: damage 3
    Pal: damage 0

- name: without a bounty the die stays
  p1: {play: [Embo], pool: [Embo 2RD]}
  steps:
    - p1: use Embo
  expect:
    p1: {pool: 1}
    next: p2
