- name: a card adds one
  p1: {play: [A = character, It = 02018], pool: [It 1R], hand: [E = event]}
  p2: {play: [B = character]}
  steps:
    - p1: [resolve It 1R, "yes"]
  expect:
    p1: {resources: 2, discard: [E]}

- name: each of her dice takes a card of its own, whatever the symbol
  p1: {play: [It = 02018 (elite)], pool: [It 1R, It 1R], hand: [2x Filler]}
  steps:
    - p1: [resolve It 1R, yes, resolve It 1R, no]
  expect: {p1: {resources: 3, hand: 1}}
