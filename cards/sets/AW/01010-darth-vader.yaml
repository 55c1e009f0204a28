- name: the opponent picks the card to lose
  p1: {play: [Darth Vader]}
  p2: {hand: [X = event, Y = support]}
  steps:
    - p1: [activate Darth Vader, yes]
    - offers: [pick X, pick Y]
    - p2: pick Y
  expect:
    p2: {hand: [X], discard: [Y]}

- name: he may spare them
  p1: {play: [Darth Vader]}
  p2: {hand: [Filler]}
  steps:
    - p1: [activate Darth Vader, no]
  expect:
    p2: {hand: 1}
