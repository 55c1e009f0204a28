- name: the opponent picks discards until the hands are level
  p1: {hand: [Lying in Wait, Filler], resources: 1}
  p2: {hand: [A = event cost 1, B = event cost 2, C = event cost 3]}
  steps:
    - p1: play Lying in Wait
    - p2: [pick A, pick C]
  expect:
    p2: {hand: [B], discard: [A, C]}
    p1: {hand: 1}

- name: a smaller hand loses nothing
  p1: {hand: [Lying in Wait, 2x Filler], resources: 1}
  p2: {hand: [Filler]}
  steps:
    - p1: play Lying in Wait
  expect:
    p2: {hand: 1}
    p1: {hand: 2}

- name: played as the last card, it empties the hand of the chosen opponent
  p1: {hand: [It = 01098], resources: 1}
  p2: {hand: [A = event]}
  p3: {hand: [B = event, C = event]}
  steps:
    - p1: [play It, pick p3]
  expect: {p2: {hand: 1}, p3: {hand: 0}}

- name: an opponent with no card to spare cannot be chosen over one with some
  source: Rules Reference, part 7, resolving as much as possible
  p1: {hand: [It = 01098, Filler], resources: 1}
  p2: {hand: [Filler]}
  p3: {hand: [2x Filler]}
  steps:
    - p1: play It
  expect: {p3: {hand: 1}, next: p2}
