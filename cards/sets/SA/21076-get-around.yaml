- name: the discarded card's cost limits the rerolls
  luck: [1R, 1Sh]
  p1: {hand: [Get Around], resources: 1, pool: [2RD]}
  p2: {deck: [Tank = support cost 2, Filler], pool: [2MD, 3MD]}
  steps:
    - p1: [play Get Around, pick p2]
    - offers: [pick 2RD, pick 2MD, pick 3MD, done]
    - p1: [pick 2RD, pick 2MD]
  expect:
    p1: {pool: [1R]}
    p2: {discard: [Tank], pool: [1Sh, 3MD]}
    next: p2
