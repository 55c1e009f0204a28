- name: only its controller draws a sixth card in the upkeep
  p1: {play: [Ace = blue character, Emperor's Favor]}
  steps:
    - p1: pass
    - p2: pass
  expect:
    p1: {hand: 6}
    p2: {hand: 5}
    round: 2

- name: it still counts while exhausted, and a hand of five draws one
  p1: {play: [It = 01088 (exhausted)], hand: [5x Filler]}
  steps:
    - p1: pass
    - p2: pass
    - p1: done
  expect: {p1: {hand: 6}}
