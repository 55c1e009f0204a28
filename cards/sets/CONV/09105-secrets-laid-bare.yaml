- name: three of their cards are shown
  p1: {play: [A = character, It = 09105 (on F)]}
  p2: {play: [F = character], hand: [W = event, X = event cost 1, Y = event cost 2, Z = event cost 3]}
  turn: p2
  luck: [W, X, Z]
  steps:
    - p2: activate F
  expect:
    p1: {sees: [W, X, Z]}

- name: a smaller hand is shown whole, and yours is not
  turn: p2
  p1: {play: [A = character, 09105 (on B)], hand: [Mine = event]}
  p2: {play: [B = character], hand: [X = event, Y = event]}
  steps:
    - p2: activate B
  expect:
    p1: {sees: [X, Y]}
    p2: {sees: []}

- name: a stolen character that falls first still shows its last controller's hand
  turn: p2
  p1: {play: [A = character, It = 09105 (on B)], hand: [Mine = event]}
  p2: {play: [C = character, "B = character; after self is activated: defeat self (owner p1)"], hand: [X = event], controls: true}
  steps:
    - p2: activate B
    - p2: pick p2
  expect:
    B: defeated
    p1: {sees: [X]}
    p2: {sees: []}
