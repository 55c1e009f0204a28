- name: a loss plays a Yellow card for two less
  p1: {play: [Trick = 23106, A = character (damage 9), B = character], hand: [Den = yellow support cost 3, Tank = red support cost 1], resources: 1}
  p2: {pool: [1RD]}
  turn: p2
  steps:
    - p2: [resolve 1RD, pick A]
    - p1: "yes"
  expect: {Den: in play, Trick: in aside, p1: {resources: 0}}

- name: an opponent's loss does not count
  p1: {play: [A = character, Plan = 23106], hand: [X = yellow support cost 2], pool: [2RD]}
  p2: {play: [B = character (damage 9), C = character]}
  steps:
    - p1: [resolve 2RD, pick B]
  expect: {Plan: in play, next: p2}
