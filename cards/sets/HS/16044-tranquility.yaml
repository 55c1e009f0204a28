- name: a ready character earns a resource
  p1: {hand: [Tranquility]}
  steps:
    - p1: play Tranquility
  expect: {Pawn1: exhausted, p1: {resources: 1}}

- name: an exhausted one does not
  p1: {play: [A = character (exhausted)], hand: [Tranquility]}
  steps:
    - p1: play Tranquility
  expect: {p1: {resources: 0}}

- name: it can be played off the deck
  p1: {play: ["Mill = support; action: discard top 1 of you.deck"], deck: [Tranquility, Filler]}
  steps:
    - p1: [use Mill, "yes"]
  expect: {p1: {resources: 1}}

- name: but not when lost from hand
  p1: {hand: [Tranquility]}
  p2: {pool: [1Dc]}
  turn: p2
  steps:
    - p2: resolve 1Dc
  expect: {next: p1, p1: {resources: 0}}

- name: an opponent's discard from your deck lets you play it
  turn: p2
  p1: {deck: [It = 16044, Y = event]}
  p2: {hand: ["X = event cost 0; play: discard top 1 of opponent.deck"]}
  steps:
    - p2: play X
    - p1: yes
  expect: {Pawn1: exhausted, p1: {resources: 1}, It: in discard}
