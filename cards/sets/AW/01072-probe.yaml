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
