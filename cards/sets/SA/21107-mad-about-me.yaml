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

- name: a musician support will do, and Ambush gives another action
  p1: {play: [Band = support musician], hand: [21107], resources: 1}
  steps:
    - p1: [play Mad About Me, pick Pawn1]
  expect: {Pawn1: charm 1, next: p1 extra}
