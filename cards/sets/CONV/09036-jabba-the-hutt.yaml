- name: one is taken and three sink
  p1: {play: [It = 09036], deck: [V = downgrade bounty, W = yellow event, X = red event, Y = yellow support, Z = yellow event cost 1]}
  steps:
    - p1: [activate It, yes]
    - offers: [pick V, pick W]
    - p1: [pick W, pick V, pick X]
  expect:
    p1: {hand: [W], deck: [Z, V, X, Y]}
    p2: {sees: [W]}
