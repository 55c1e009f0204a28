- name: of the two cards seen, only events go
  p1: {hand: [Probe]}
  p2: {hand: [X = event, Y = support, Z = event cost 1]}
  luck: [X, Y]
  steps:
    - p1: play Probe
  expect:
    p2: {hand: [Y, Z], discard: [X]}
    p1: {sees: [Y]}

- name: a hand of one is still searched
  p1: {hand: [Probe]}
  p2: {hand: [X = event]}
  steps:
    - p1: play Probe
  expect:
    p2: {discard: [X]}

- name: its reprint discards both events of the chosen opponent
  p1: {hand: [It = 17025]}
  p2: {hand: [A = event]}
  p3: {hand: [B = event, C = event, D = event]}
  luck: [B, D]
  steps:
    - p1: [play It, pick p3]
  expect: {p2: {hand: 1}, p3: {hand: [C]}}

- name: a lone event in hand is discarded
  p1: {hand: [It = 01072]}
  p2: {hand: [X = event]}
  steps:
    - p1: play It
  expect: {X: in discard}

- name: the reprint discards only the event of the two seen
  p1: {hand: [It = 20025]}
  p2: {hand: [A = event, B = support, C = event]}
  luck: [A, B]
  steps:
    - p1: play It
  expect: {p2: {hand: [B, C]}, p1: {sees: [B]}}
