- name: a card buys a reroll
  p1: {play: [A = character, It = 02140], hand: [X = event], pool: [1MD]}
  p2: {pool: [3MD]}
  luck: [1R]
  steps:
    - p1: use It
  expect:
    p1: {discard: [X]}
    p2: {pool: [1R]}
    It: ready
