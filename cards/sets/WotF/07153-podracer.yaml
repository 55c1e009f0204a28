- name: playing it gives another action
  p1: {hand: [Podracer], resources: 9}
  steps:
    - p1: play Podracer
  expect:
    next: p1 extra

- name: a blank sends it back to hand
  luck: ["-"]
  p1: {play: [Podracer]}
  steps:
    - p1: activate Podracer
  expect:
    p1: {hand: [Podracer], pool: []}

- name: another side does not
  luck: [2ID]
  p1: {play: [Podracer]}
  steps:
    - p1: activate Podracer
  expect:
    p1: {hand: [], pool: 1}
