- name: it removes, blanks and brings a trooper die
  p1: {play: [A = character inquisitor], hand: [Dark Dispatch], resources: 2}
  p2: {pool: [2RD, 2R]}
  steps:
    - p1: play Dark Dispatch
  expect: {p1: {pool: 1}, p2: {pool: ["-"]}}

- name: with nothing to turn no die comes
  p1: {play: [A = character inquisitor], hand: [Dark Dispatch], resources: 2}
  p2: {pool: [2RD]}
  steps:
    - p1: play Dark Dispatch
  expect: {p1: {pool: 0}, p2: {pool: 0}}

- name: it needs an inquisitor
  p1: {hand: [Dark Dispatch], resources: 2}
  p2: {pool: [2RD, 2R]}
  steps:
    - p1: play Dark Dispatch
  expect: {p2: {pool: [2RD, 2R]}}

- name: a replaced removal turns nothing and brings no die
  p1: {play: [A = character inquisitor], hand: [It = 16006], resources: 2}
  p2: {play: [Foe = character spy, Pad = 14090 (on Foe)], pool: [2RD, 1R]}
  steps:
    - p1: play It
  expect: {Pad: in discard, p1: {pool: []}, p2: {pool: [2RD, 1R]}, next: p2}
