- name: two cards go for each of their defeated characters
  p1: {hand: [Take Prisoner], resources: 1, defeated: [C = character]}
  p2: {hand: [5x Filler], defeated: [A = character, B = character], aside: [D = character]}
  steps:
    - p1: play Take Prisoner
  expect:
    p2: {hand: 1, discard: 4}
