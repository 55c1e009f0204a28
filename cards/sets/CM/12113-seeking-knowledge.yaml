- name: it loses one of its two resources each round
  p1: {hand: [Knowledge = 12113], resources: 1}
  p2: {claimed: true}
  steps:
    - p1: [play Knowledge, pass]
  expect: {Knowledge: resources 1, round: 2}

- name: the last resource draws three
  p1: {play: [A = character, Knowledge = 12113 (resources 1)]}
  steps:
    - p1: pass
    - p2: pass
  expect: {Knowledge: in discard, p1: {hand: 8}}

- name: with no resource left to remove it stays and draws nothing
  p1: {play: [A = character, Knowledge = 12113]}
  steps:
    - p1: pass
    - p2: pass
  expect: {Knowledge: in play, p1: {hand: 5}, round: 2}
