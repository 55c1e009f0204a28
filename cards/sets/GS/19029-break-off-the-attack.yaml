- name: your die takes one of no greater value with it
  p1: {hand: [Break Off The Attack], pool: [2R, 1Sh]}
  p2: {pool: [3RD, +2MD, Sp]}
  steps:
    - p1: play Break Off The Attack
    - offers: [pick 2R, pick 1Sh]
    - p1: pick 2R
    - offers: [pick 1Sh, pick +2MD, pick Sp]
    - p1: pick +2MD
  expect:
    p1: {pool: [1Sh]}
    p2: {pool: [3RD, Sp]}

- name: with no die of yours nothing is removed
  p1: {hand: [Break Off The Attack]}
  p2: {pool: [Sp]}
  steps:
    - p1: play Break Off The Attack
  expect:
    p2: {pool: [Sp]}

- name: a blank takes only another valueless die
  p1: {hand: [It = 19029], pool: ["-"]}
  p2: {pool: [1MD, Sp]}
  steps:
    - p1: play It
  expect: {p1: {pool: []}, p2: {pool: [1MD]}}
