- name: the hand and both tops are seen
  p1: {deck: [A = event, Filler], hand: [Gathering Intelligence]}
  p2: {hand: [B = event], deck: [C = event, Filler]}
  steps:
    - p1: [play Gathering Intelligence]
  expect: {p1: {sees: [A, B, C]}}

- name: every opponent's hand and every deck's top is seen, but no ally's hand
  alliances: true
  p1: {hand: [It = 08061], deck: []}
  p2: {hand: [A = event], deck: [B = event, Filler]}
  p3: {hand: [C = event], deck: [D = event, Filler]}
  p4: {hand: [E = event], deck: [F = event, Filler]}
  steps:
    - p1: play It
  expect: {p1: {sees: [B, C, D, E, F]}, p3: {sees: []}}
