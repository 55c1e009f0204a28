- name: one of two colours is discarded
  p1: {hand: [It = 14016], resources: 0}
  p2: {hand: [A = red event, B = blue event]}
  steps:
    - p1: [play It, pick B]
  expect: {p2: {hand: [A]}, p1: {sees: [A]}}

- name: two of a colour stay
  p1: {hand: [It = 14016], resources: 0}
  p2: {hand: [A = red event, B = red support]}
  steps:
    - p1: [play It]
  expect: {p2: {hand: 2}, next: p2}

- name: two gray cards stay
  p1: {hand: [It = 14016], resources: 0}
  p2: {hand: [A = event, B = support]}
  steps:
    - p1: [play It]
  expect: {p2: {hand: 2}, next: p2}

- name: a lone card stays
  p1: {hand: [It = 14016], resources: 0}
  p2: {hand: [A = red event]}
  steps:
    - p1: [play It]
  expect: {p2: {hand: 1}}

- name: gray and red share no colour, and the player picks
  p1: {hand: [It = 14016]}
  p2: {hand: [G = gray event, R = red event, B = blue event]}
  luck: [G, R]
  steps:
    - p1: play It
    - offers: [pick G, pick R]
    - p1: pick G
  expect: {p2: {hand: [R, B]}, p1: {sees: [R]}}
