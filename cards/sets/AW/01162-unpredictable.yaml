- name: rerolls anyone's die and acts again
  p1: {hand: [Unpredictable], pool: [2R]}
  p2: {pool: [3MD]}
  luck: [1Sh]
  steps:
    - p1: play Unpredictable
    - offers: [pick 2R, pick 3MD]
    - p1: pick 3MD
  expect:
    p2: {pool: [1Sh]}
    next: p1 extra

- name: with no die it still grants the action
  p1: {hand: [It = 01162]}
  steps:
    - p1: play It
  expect: {It: in discard, next: p1 extra}

- name: the reprint rerolls in either pool, and ambushes
  card: "09150"
  p1: {hand: ["09150"], pool: [2MD]}
  p2: {pool: [3RD]}
  luck: [1R]
  steps:
    - p1: play Unpredictable
    - offers: [pick 2MD, pick 3RD]
    - p1: pick 3RD
  expect: {p2: {pool: [1R]}, next: p1 extra}
