- name: activating it may draw a card
  p1: {play: [Count Dooku's Solar Sailer]}
  steps:
    - p1: [activate Count Dooku's Solar Sailer, yes]
  expect:
    p1: {hand: 1}
