- name: the reprint costs two and only modifies
  p1: {hand: [It = 20082], resources: 2, play: [A = blue character]}
  p2: {hand: [Filler], pool: [1R]}
  luck: [It +3RD]
  steps:
    - p1: play It
    - p2: pass
    - p1: activate A
  expect: {p1: {resources: 0, pool: [It +3RD]}}
