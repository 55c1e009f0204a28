- name: only its controller draws a sixth card in the upkeep
  p1: {play: [Ace = blue character, Emperor's Favor]}
  steps:
    - p1: pass
    - p2: pass
  expect:
    p1: {hand: 6}
    p2: {hand: 5}
    round: 2
