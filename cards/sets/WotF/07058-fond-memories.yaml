- name: a discarded card goes under its deck and the event is set aside
  p1: {hand: [Fond Memories], resources: 9}
  p2: {discard: [X = event, Y = event]}
  steps:
    - p1: [play Fond Memories, pick p2, pick Y]
  expect:
    p2: {deck: 11, discard: [X]}
    p1: {aside: [Fond Memories]}
