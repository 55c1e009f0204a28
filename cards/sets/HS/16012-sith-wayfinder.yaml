- name: one die goes blank and another turns
  p1: {play: [Sith Wayfinder (on Pawn1)], pool: [2MD, 2RD]}
  p2: {pool: [3RD]}
  steps:
    - p1: [use Sith Wayfinder, pick 2MD, side 1R]
  expect: {p1: {pool: ["-", 1R]}, Sith Wayfinder: exhausted}
