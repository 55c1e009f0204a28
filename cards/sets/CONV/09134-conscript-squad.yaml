- name: a leader brings it along, and another character does not
  p1: {play: [Squad = 09134, Boss = character leader, A = character]}
  p2: {play: [B = character leader]}
  steps:
    - p1: activate A
    - p2: activate B
    - p1: [activate Boss, "yes"]
  expect: {Squad: exhausted, p1: {pool: 1}}

- name: a leader support brings it along too
  p1: {play: [Conscript Squad, L = support leader die 1RD 2RD 3RD 1Sh 1R -]}
  steps:
    - p1: [activate L, yes]
  expect: {Conscript Squad: exhausted, p1: {pool: 2}}
