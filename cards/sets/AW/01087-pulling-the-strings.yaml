- name: you sink some of an opponent's top three and reorder the rest
  p1: {hand: [Pulling the Strings]}
  p2: {deck: [W = event, X = event cost 1, Y = event cost 2, Z = event cost 3]}
  steps:
    - p1: play Pulling the Strings
    - offers: [pick p1, pick p2]
    - p1: pick p2
    - offers: [done, pick W, pick X, pick Y]
    - p1: [pick W, done]
    - offers: [pick X, pick Y]
    - p1: pick X
  expect:
    p2: {deck: [Y, X, Z, W], sees: []}
    p1: {sees: [W, X, Y]}

- name: your own three can all go to the bottom in any order
  p1: {hand: [Pulling the Strings], deck: [W = event, X = event cost 1, Y = event cost 2, Z = event cost 3]}
  steps:
    - p1: [play Pulling the Strings, pick p1, pick W, pick X, pick Y]
    - p1: [pick Y, pick W]
  expect:
    p1: {deck: [Z, Y, W, X]}

- name: an empty deck cannot be chosen
  p1: {hand: [Pulling the Strings], deck: []}
  p2: {deck: [W = event]}
  steps:
    - p1: play Pulling the Strings
    - offers: [done, pick W]

- name: a deck of one card is looked at
  p1: {hand: [It = 01087], deck: []}
  p2: {deck: [X = event]}
  steps:
    - p1: [play It, done]
  expect: {p1: {sees: [X]}, p2: {deck: [X]}}
