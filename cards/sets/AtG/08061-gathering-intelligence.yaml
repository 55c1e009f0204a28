- name: the hand and both tops are seen
  p1: {deck: [A = event, Filler], hand: [Gathering Intelligence]}
  p2: {hand: [B = event], deck: [C = event, Filler]}
  steps:
    - p1: [play Gathering Intelligence]
  expect: {p1: {sees: [A, B, C]}}
