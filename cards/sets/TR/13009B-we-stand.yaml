- name: two resources and two cards ready the character
  turn: p2
  p1: {play: [A = character die 1RD 2RD 3MD 1Sh 1R - (exhausted), Stand = 13009B], pool: [A 2RD], hand: [2x Filler], resources: 2}
  p2: {hand: [Trick = 12150], resources: 1}
  steps:
    - p2: play Trick
    - p1: "yes"
  expect: {A: ready, Stand: in aside, p1: {hand: 0, resources: 0}}

- name: of two dice removed at once, either can be answered
  turn: p2
  p1: {play: [A = character die 1RD 2RD 3MD 1Sh 1R - (exhausted), B = character die 1RD 2RD 3MD 1Sh 1R - (exhausted), Stand = 13009B], pool: [A 2RD, B 2RD], hand: [2x Filler], resources: 2}
  p2: {hand: [Dodge], resources: 2}
  steps:
    - p2: play Dodge
    - p1: [ability Stand, "no", "yes"]
  expect: {A: exhausted, B: ready, Stand: in aside}

- name: with one card in hand nothing is paid and the plot stays
  turn: p2
  p1: {play: [A = character die 1RD 2RD 3MD 1Sh 1R - (exhausted), Stand = 13009B], pool: [A 2RD], hand: [Filler], resources: 2}
  p2: {hand: [Dodge], resources: 2}
  steps:
    - p2: play Dodge
  expect: {A: exhausted, Stand: in play, p1: {hand: 1, resources: 2}, next: p1}
