- name: the named symbol resolves, and the opponent acts twice, once
  p1: {hand: [Reckless Advance], resources: 0, play: [Ace = red character die 1R 1R 1R 1R 1R 1R, Gun = upgrade die 2R 2R 2R 2R 2R 2R (on Ace), Robe = upgrade die 1Sh 1Sh 1Sh 1Sh 1Sh 1Sh (on Ace)], pool: [3R]}
  p2: {pool: [1Dr]}
  steps:
    - p1: [play Reckless Advance, name resource]
    - offers: [resolve Ace 1R, resolve Gun 2R, done]
    - p1: [resolve Ace 1R, resolve Gun 2R]
    - p2: [activate Pawn2, pass]
    - p1: resolve 3R
    - p2: resolve 1Dr
  expect:
    p1: {resources: 5}
    next: p1

- name: the character's die is resolved from an opponent's pool too
  source: part 8, Resolving opponent's die
  p1: {play: [A = red character die 2R 2R 2R 2R 2R 2R], hand: [It = 22061]}
  p2: {pool: [A 2R]}
  steps:
    - p1: [play It, name resource, resolve A 2R]
  expect: {p1: {resources: 2}, p2: {pool: []}}

- name: with nobody to activate nothing resolves, but every opponent still gains the action
  p1: {play: [A = red character die 1R 1R 1R 1R 1R 1R (exhausted)], hand: [It = 22061], pool: [A 1R]}
  p2: {pool: [1R, 1Sh]}
  p3: {pool: [2R, 2Sh]}
  steps:
    - p1: [play It, name resource]
    - p2: resolve 1R
    - p2: [resolve 1Sh, pick Pawn2]
    - p3: resolve 2R
  expect: {p1: {resources: 0}, next: p3 extra}
