- name: one at first, three for the second copy
  p1: {hand: [2x Diversion], resources: 2}
  p2: {resources: 5}
  steps:
    - p1: play Diversion
    - expect: {p2: {resources: 4}}
    - p2: pass
    - p1: play Diversion
  expect:
    p2: {resources: 1}

- name: a copy in the opponent's discard pile does not count
  p1: {hand: [It = 02144], resources: 1}
  p2: {discard: [Theirs = 02144], resources: 4}
  steps:
    - p1: play It
  expect: {p2: {resources: 3}}

- name: an opponent with no resources cannot be chosen over one with some
  source: Rules Reference, part 7, resolving as much as possible
  p1: {hand: [It = 02144], resources: 1}
  p2: {}
  p3: {resources: 3}
  steps:
    - p1: play It
  expect: {p3: {resources: 2}, next: p2}
