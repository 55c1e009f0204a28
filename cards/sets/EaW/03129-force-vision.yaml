- name: sees five
  p1: {play: [A = character], hand: [It = 03129], resources: 5}
  p2: {play: [B = character]}
  steps:
    - p1: [play It]
    - p1: [pick p2]
  expect:
    p1: {sees: 5}
    next: p1 extra

- name: an empty deck cannot be chosen
  p1: {hand: [Force Vision], deck: []}
  steps:
    - p1: play Force Vision
  expect: {p1: {sees: 5}, next: p1 extra}

- name: a short deck is seen whole, and an action follows
  p1: {hand: [It = 03129]}
  p2: {deck: [X = event, Y = event]}
  steps:
    - p1: [play It, pick p2]
  expect: {p1: {sees: [X, Y]}, p2: {deck: [X, Y]}, next: p1 extra}
