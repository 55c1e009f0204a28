- name: it cannot stay beside the living Luke
  p1: {play: [Luke Skywalker = blue character], hand: [Luke Skywalker's Spirit], resources: 2}
  steps:
    - p1: play Luke Skywalker's Spirit
  expect: {Luke Skywalker's Spirit: in discard}

- name: a blue shield becomes melee
  p1: {play: [Major = red character, Luke Skywalker's Spirit], pool: [Luke Skywalker's Spirit 2Sh, red 1Sh]}
  steps:
    - p1: [use Luke Skywalker's Spirit, pick Pawn2]
  expect: {Pawn2: damage 2}
