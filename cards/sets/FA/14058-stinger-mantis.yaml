- name: activating it cycles a card
  p1: {play: [A = character, It = 14058], hand: [Junk = event]}
  steps:
    - p1: [activate It, "yes"]
  expect: {p1: {hand: [Filler], discard: [Junk]}}

- name: equal teams lose one
  p1: {play: [A = character, It = 14058]}
  p2: {resources: 3}
  steps:
    - p1: [use It]
  expect: {p2: {resources: 2}, It: exhausted}

- name: a larger team loses two
  p1: {play: [A = character, It = 14058]}
  p2: {play: [B = character, C = character], resources: 3}
  steps:
    - p1: [use It]
  expect: {p2: {resources: 1}}

- name: with three players, an opponent who has a resource must be taken
  p1: {play: [Ship = 14058]}
  p2: {}
  p3: {resources: 2}
  steps:
    - p1: use Ship
  expect: {p3: {resources: 1}, next: p2}

- name: an opponent who exhausts it cycles nothing
  turn: p2
  p1: {play: [A = character, It = 14058], hand: [X = event]}
  p2: {hand: ["Jam = event; play: exhaust supports", Y = event]}
  steps:
    - p2: [play Jam]
  expect: {It: exhausted, X: in hand, Y: in hand, next: p1}
