- name: its value is the size of your own hand
  p1: {play: [Hero = character, Launch Bay], pool: [Launch Bay XRD], hand: [3x Filler]}
  p2: {hand: [Filler]}
  steps:
    - p1: [resolve Launch Bay XRD, pick Pawn2]
  expect:
    Pawn2: damage 3
