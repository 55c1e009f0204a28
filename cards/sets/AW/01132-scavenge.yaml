- name: mills three, then recovers an upgrade or support, old or new
  p1: {hand: [Scavenge], deck: [A = upgrade cost 1, B = event cost 1, C = event cost 2, D = support cost 1], discard: [E = support cost 2]}
  steps:
    - p1: [play Scavenge, yes]
    - offers: [pick A, pick E]
    - p1: pick E
  expect:
    p1: {hand: [E], deck: [D]}

- name: the recovery can be declined
  p1: {hand: [Scavenge], discard: [E = support cost 2]}
  steps:
    - p1: [play Scavenge, no]
  expect:
    p1: {hand: [], deck: 7}

- name: a short deck recovers nothing
  source: Rules Reference, part 7, "Then" effects
  p1: {hand: [Scavenge], deck: [A = upgrade cost 1, B = event cost 1]}
  steps:
    - p1: play Scavenge
  expect:
    p1: {hand: [], deck: []}
    next: p2

- name: a deck of exactly three is enough, and only your own pile is open
  p1: {hand: [Scavenge], deck: [Gun = upgrade, Hex = downgrade, Trick = event]}
  p2: {discard: [Tank = support]}
  steps:
    - p1: [play Scavenge, yes]
  expect: {p1: {hand: [Gun], deck: 0}}
