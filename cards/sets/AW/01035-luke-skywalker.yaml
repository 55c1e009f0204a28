- name: only his own activation draws
  p1: {play: [Luke Skywalker, Pal = character die 1MD 2RD 1F 1Sh 1R -]}
  steps:
    - p1: activate Pal
    - p2: pass
    - p1: activate Luke Skywalker
  expect:
    p1: {hand: 1, deck: 9}
