- name: a discarded card goes under its deck and the event is set aside
  p1: {hand: [Fond Memories], resources: 9}
  p2: {discard: [X = event, Y = event]}
  steps:
    - p1: [play Fond Memories, pick p2, pick Y]
  expect:
    p2: {deck: 11, discard: [X]}
    p1: {aside: [Fond Memories]}

- name: it cannot choose itself, and is set aside with no card chosen
  p1: {hand: [It = 07058], discard: [X = event], resources: 1}
  steps:
    - p1: [play It, pick p1]
    - offers: [pick X, done]
    - p1: done
  expect: {It: in aside, X: in discard}

- name: the order of the cards is chosen
  p1: {hand: [It = 07058], discard: [X = event, Y = event], deck: [], resources: 1}
  steps:
    - p1: [play It, pick p1, pick X, pick Y]
    - offers: [pick X, pick Y]
