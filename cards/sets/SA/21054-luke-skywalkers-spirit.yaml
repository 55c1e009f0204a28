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

- name: an opponent's Luke does not banish it, and a shield's cost is paid
  p1: {play: [It = 21054], pool: [blue 3Sh1], resources: 1}
  p2: {play: [Luke Skywalker = character]}
  steps:
    - p1: [use It, pick Luke Skywalker]
  expect: {Luke Skywalker: damage 3, It: in play, p1: {resources: 0}}
