- name: two resources and two cards ready the character
  turn: p2
  p1: {play: [A = character die 1RD 2RD 3MD 1Sh 1R - (exhausted), Stand = 13009B], pool: [A 2RD], hand: [2x Filler], resources: 2}
  p2: {hand: [Trick = 12150], resources: 1}
  steps:
    - p2: play Trick
    - p1: "yes"
  expect: {A: ready, Stand: in aside, p1: {hand: 0, resources: 0}}
