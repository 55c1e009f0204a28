- name: two cards are drawn
  p1: {hand: [Ancient Wisdom], resources: 1}
  steps:
    - p1: play Ancient Wisdom
  expect:
    p1: {hand: 2, deck: 8}

- name: a short deck gives what it has
  p1: {hand: [It = 05126], deck: [Filler], resources: 1}
  steps:
    - p1: play It
  expect: {p1: {hand: 1, deck: 0}}
