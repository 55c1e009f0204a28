- name: one is discarded and its owner gets the other
  p1: {play: [A = character, It = 09069 (on A)]}
  p2: {deck: [X = event, Y = event cost 1, Z = event cost 2]}
  steps:
    - p1: [activate A, yes, pick p2]
    - offers: [pick X, pick Y]
    - p1: pick Y
  expect:
    p2: {hand: [X], discard: [Y], deck: [Z]}

- name: a deck's last card is discarded, and nothing is added
  p1: {play: [A = character, Lore Hunter (on A)]}
  p2: {deck: [Last = event], hand: [Filler]}
  steps:
    - p1: [activate A, "yes", pick p2]
  expect: {p2: {discard: [Last], hand: 1, deck: 0}}
