- name: the hand is seen
  p1: {hand: [As I Have Foreseen]}
  p2: {hand: [A = event]}
  steps:
    - p1: [play As I Have Foreseen]
  expect: {p1: {sees: [A]}, next: p1 extra}

- name: both opponents' hands are seen, and not the ally's
  alliances: true
  p1: {hand: [It = 04016]}
  p2: {hand: [X = event]}
  p3: {hand: [Y = event]}
  p4: {hand: [Z = event]}
  steps:
    - p1: play It
  expect: {p1: {sees: [Y, Z]}, next: p1 extra}
