- name: three leaders still remove at most two dice
  p1: {play: [3x Moff = character leader], hand: [Command], resources: 2}
  p2: {pool: [1RD, 2RD, 1Sh]}
  steps:
    - p1: play Command
    - offers: [number 0, number 1, number 2]
    - p1: [number 2, pick 1RD, pick 2RD]
  expect:
    p2: {pool: [1Sh]}

- name: only your own leader characters count
  p1: {play: [Moff = character leader, Aide = support leader], hand: [Command], resources: 2, pool: [1R]}
  p2: {play: [Rival = character leader], pool: [2RD]}
  steps:
    - p1: play Command
    - offers: [number 0, number 1]
    - p1: number 1
    - offers: [pick 1R, pick 2RD]
    - p1: pick 2RD
  expect:
    p2: {pool: []}
    p1: {pool: [1R]}

- name: one leader of two may be spotted, to spare your own die
  p1: {play: [A = character leader, B = character leader], hand: [Order = 19011], pool: [1R], resources: 2}
  p2: {pool: [2RD]}
  steps:
    - p1: [play Order, number 1, pick 2RD]
  expect: {p1: {pool: [1R]}, p2: {pool: []}}
