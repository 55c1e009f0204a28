- name: two cards are drawn
  p1: {hand: [Ancient Wisdom], resources: 1}
  steps:
    - p1: play Ancient Wisdom
  expect:
    p1: {hand: 2, deck: 8}
