- name: with a disrupt showing it removes a small die
  p1: {hand: [Shakedown], resources: 0, pool: [1Dr]}
  p2: {pool: [2RD, 3RD]}
  steps:
    - p1: play Shakedown
    - offers: [pick 1Dr, pick 2RD]
    - p1: pick 2RD
  expect: {p2: {pool: [3RD]}}

- name: an opponent's disrupt does not allow it
  p1: {hand: [Shakedown], resources: 0}
  p2: {pool: [1Dr]}
  steps:
    - lacks: [play Shakedown]

- name: the reprint must take your own disrupt die when no other is low
  card: "20178"
  p1: {hand: ["20178"], pool: [1Dr]}
  p2: {pool: [3RD]}
  steps:
    - p1: play Shakedown
  expect: {p1: {pool: []}, p2: {pool: [3RD]}}

- name: a disrupt modifier allows it, and a blank is low enough
  p1: {hand: [It = 08044], pool: [+3Dr]}
  p2: {pool: ["-", 3MD]}
  steps:
    - p1: play It
  expect: {p2: {pool: [3MD]}, p1: {pool: [+3Dr]}}
