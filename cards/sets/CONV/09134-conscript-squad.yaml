- name: a leader brings it along, and another character does not
  p1: {play: [Squad = 09134, Boss = character leader, A = character]}
  p2: {play: [B = character leader]}
  steps:
    - p1: activate A
    - p2: activate B
    - p1: [activate Boss, "yes"]
  expect: {Squad: exhausted, p1: {pool: 1}}
