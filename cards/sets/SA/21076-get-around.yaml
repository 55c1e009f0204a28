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

- name: an empty deck cannot be chosen, and the dice may be in both pools
  p1: {pool: [1R], hand: [21076], deck: [Top = event cost 2], resources: 1}
  p2: {pool: [3RD], deck: []}
  luck: [1Sh, 1Sh]
  steps:
    - p1: [play Get Around, pick 1R, pick 3RD]
  expect: {Top: in discard, p1: {pool: [1Sh]}, p2: {pool: [1Sh]}}
