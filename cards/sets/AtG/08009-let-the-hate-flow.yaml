- name: your blank spreads
  p1: {pool: ["-"], hand: [Let The Hate Flow], resources: 9}
  p2: {pool: [2RD]}
  steps:
    - p1: [play Let The Hate Flow, pick 2RD]
  expect:
    p2: {pool: ["-"]}

- name: their blank is not enough
  p1: {hand: [Let The Hate Flow], pool: [1R]}
  p2: {pool: ["-"]}
  steps:
    - lacks: [play Let The Hate Flow]
