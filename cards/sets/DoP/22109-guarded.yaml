- name: a guard activates, one die is rerolled and another removed
  p1: {play: [A = character guard, B = character], hand: [Guarded = 22109], resources: 1}
  p2: {pool: [2R, 3RD]}
  luck: [1Sh]
  steps:
    - p1: [play Guarded, pick 2R]
  expect: {A: exhausted, B: ready, p2: {pool: [1Sh]}}

- name: an exhausted guard does nothing
  p1: {play: [A = character guard (exhausted)], hand: [Guarded = 22109], resources: 1}
  p2: {pool: [3RD]}
  steps:
    - p1: play Guarded
  expect: {p2: {pool: [3RD]}}

- name: the die removed may be another opponent's
  p1: {play: [Sentry = character guard], hand: [Guarded], resources: 1}
  p2: {pool: [2R]}
  p3: {pool: [3RD]}
  luck: [1Sh]
  steps:
    - p1: [play Guarded, pick p2]
  expect: {p2: {pool: [1Sh]}, p3: {pool: []}}

- name: a support can be the guard, and the rerolled die the one removed
  p1: {play: [G = support guard die 1R 1R 1R 1R 1R 1R], hand: [It = 22109], resources: 1}
  p2: {pool: [X = 2R]}
  luck: [X 1MD]
  steps:
    - p1: play It
  expect: {G: exhausted, p1: {pool: [G 1R]}, p2: {pool: []}}
