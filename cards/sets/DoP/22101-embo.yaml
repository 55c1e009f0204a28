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

- name: shields that go first and block it all leave the die alone
  turn: p2
  p1: {play: [It = 22101 (shields 2)], pool: [It 2RD]}
  p2: {pool: [2MD]}
  steps:
    - p2: [resolve 2MD, pick It]
    - p1: "yes"
  expect: {It: shields 0 damage 0, p1: {pool: [It 2RD]}, next: p1}

- name: his shields can go to a teammate
  turn: p2
  p1: {play: [It = 22101, A = character], pool: [It 2RD]}
  p2: {pool: [2MD]}
  steps:
    - p2: [resolve 2MD, pick It]
    - p1: ["yes", pick A]
  expect: {It: damage 2, A: shields 2}
