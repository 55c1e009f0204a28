- name: a shield and a card
  p1: {play: [A = character, It = 03106 (on A)]}
  p2: {play: [B = character]}
  steps:
    - p1: [activate A, yes]
  expect:
    A: shields 1
    p1: {hand: 1}
