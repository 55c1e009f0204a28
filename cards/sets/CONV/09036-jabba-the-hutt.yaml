- name: one is taken and three sink
  p1: {play: [It = 09036], deck: [V = downgrade bounty, W = yellow event, X = red event, Y = yellow support, Z = yellow event cost 1]}
  steps:
    - p1: [activate It, yes]
    - offers: [pick V, pick W]
    - p1: [pick W, pick V, pick X]
  expect:
    p1: {hand: [W], deck: [Z, V, X, Y]}
    p2: {sees: [W]}

- name: with nothing to take all four sink
  p1: {play: [09036], deck: [A = event, B = event, C = event, D = event, Last = yellow event]}
  steps:
    - p1: [activate Jabba The Hutt, "yes", pick A, pick B, pick C]
  expect: {p1: {hand: 0, deck: [Last, A, B, C, D]}}

- name: a bounty of any colour is taken from a short deck
  p1: {play: [09036], deck: [A = red downgrade bounty, B = yellow event, C = yellow support]}
  steps:
    - p1: [activate Jabba The Hutt, "yes"]
    - has: [pick A, pick B]
    - lacks: [pick C]
