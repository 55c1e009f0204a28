- name: a random card comes back
  p1: {hand: [It = 02087], discard: [E = event, F = event, G = event], play: [A = character]}
  p2: {play: [B = character]}
  luck: [F]
  steps:
    - p1: [play It]
  expect:
    p1: {hand: [F]}
    p2: {sees: [F]}

- name: two cards are too few
  p1: {hand: [It = 02087], discard: [E = event, F = event], play: [A = character]}
  p2: {play: [B = character]}
  steps:
    - lacks: [play It]
