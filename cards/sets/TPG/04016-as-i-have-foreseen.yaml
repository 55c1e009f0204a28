- name: the hand is seen
  p1: {hand: [As I Have Foreseen]}
  p2: {hand: [A = event]}
  steps:
    - p1: [play As I Have Foreseen]
  expect: {p1: {sees: [A]}, next: p1 extra}
