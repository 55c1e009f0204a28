- name: swaps a card
  p1: {play: [A = character], hand: [It = 03139], resources: 5}
  p2: {hand: [E = event], play: [B = character]}
  steps:
    - p1: [play It]
  expect:
    E: in discard
    p1: {hand: 1}

- name: an empty hand
  p1: {play: [A = character], hand: [It = 03139], resources: 5}
  p2: {play: [B = character]}
  steps:
    - p1: [play It]
  expect:
    p1: {hand: 0}

- name: each opponent discards, and it draws for each card lost
  p1: {hand: [It = 03139], resources: 1}
  p2: {hand: [A = event]}
  p3: {hand: [B = event]}
  p4: {}
  steps:
    - p1: play It
  expect: {p1: {hand: 2}, p2: {hand: 0}, p3: {hand: 0}}
