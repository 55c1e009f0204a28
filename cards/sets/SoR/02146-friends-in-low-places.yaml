- name: you see the hand and discard a cheap event
  p1: {play: [P = yellow character], hand: [Friends in Low Places]}
  p2: {hand: [A = event cost 0, B = event cost 1, C = event cost 2, D = support cost 0]}
  steps:
    - p1: play Friends in Low Places
    - offers: [pick A, pick B]
    - p1: pick B
  expect:
    p2: {discard: [B]}
    p1: {sees: [A, C, D]}

- name: it needs a yellow character
  p1: {hand: [Friends in Low Places]}
  p2: {hand: [A = event cost 0]}
  steps:
    - p1: play Friends in Low Places
  expect:
    p2: {hand: [A]}
    p1: {sees: []}

- name: a hand with no cheap event is only seen
  p1: {hand: [It = 02146], play: [A = yellow character]}
  p2: {hand: [E = event cost 2, U = upgrade cost 0]}
  steps:
    - p1: play It
  expect: {p1: {sees: [E, U]}, p2: {hand: 2}}
