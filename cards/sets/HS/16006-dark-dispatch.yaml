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
