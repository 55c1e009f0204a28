- name: a random card comes back
  p1: {hand: [It = 02087], discard: [E = event, F = event, G = event], play: [A = character]}
  p2: {play: [B = character]}
  luck: [F]
  steps:
    - p1: [play It]
  expect:
    p1: {hand: [F]}
    p2: {sees: [F]}

- name: two cards are too few
  p1: {hand: [It = 02087], discard: [E = event, F = event], play: [A = character]}
  p2: {play: [B = character]}
  steps:
    - lacks: [play It]

- name: played from the discard pile, it is not one of the three
  p1: {play: [P = character, Ship = 01049], pool: [Ship Sp], discard: [It = 02087, A = support, B = support]}
  steps:
    - p1: resolve Ship Sp
  expect:
    p1: {hand: [], discard: 3}

- name: the opponent sees the card that comes back
  p1: {hand: [It = 02087], discard: [A = event, B = support, C = upgrade]}
  luck: [B]
  steps:
    - p1: play It
  expect: {p1: {hand: [B]}, p2: {sees: [B]}}
