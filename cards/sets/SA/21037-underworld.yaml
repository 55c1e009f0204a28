- name: a die takes one off a yellow card
  p1: {play: [Major = red character, Underworld], pool: ["-"], hand: [Den = yellow support cost 2, Hut = support], resources: 1}
  steps:
    - p1: use Underworld
  expect: {Den: in play, Underworld: exhausted, p1: {pool: [], resources: 0}}
