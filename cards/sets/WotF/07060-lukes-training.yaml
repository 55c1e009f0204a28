- name: a blue ability comes from hand or discard pile for one less
  p1: {play: [Luke Skywalker = character], hand: [Luke's Training, K = blue upgrade ability cost 2, L = red upgrade ability], discard: [M = blue upgrade ability cost 3, N = blue upgrade], resources: 9}
  steps:
    - p1: play Luke's Training
    - offers: [pick K, pick M]
    - p1: pick M
  expect:
    M: on Luke Skywalker
    p1: {resources: 7}

- name: one other blue character is not enough
  p1: {play: [A = blue character], discard: [M = blue upgrade ability], hand: [Luke's Training], resources: 9}
  steps:
    - p1: play Luke's Training
  expect:
    M: in discard

- name: Grogu is a second Blue character to spot
  p1: {play: [A = blue character, Grogu = 24077], hand: [It = 07060], discard: [X = blue upgrade ability cost 2, Y = red upgrade ability cost 1], resources: 1}
  steps:
    - p1: play It
  expect: {X: on A, p1: {resources: 0}}
