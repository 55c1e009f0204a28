- name: a musician charms anyone
  p1: {hand: [Mad About Me], resources: 1, play: [Band = support musician]}
  steps:
    - p1: [play Mad About Me, pick Pawn2]
  expect:
    Pawn2: charm 1
    next: p1 extra

- name: without one nothing is placed
  p1: {hand: [Mad About Me], resources: 1}
  steps:
    - p1: play Mad About Me
  expect:
    Pawn2: charm 0
    next: p1 extra
