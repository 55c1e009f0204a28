- name: an opposing die turns to damage, then any other die to any side
  p1: {hand: [It Is Your Destiny], resources: 1, pool: [A = 2R]}
  p2: {pool: [B = 2Sh, C = 3RD]}
  steps:
    - p1: play It Is Your Destiny
    - offers: [pick B 2Sh, pick C 3RD]
    - p1: pick B 2Sh
    - offers: [side 1MD, side 1RD]
    - p1: side 1MD
    - offers: [pick A 2R, pick C 3RD]
    - p1: [pick C 3RD, side -]
  expect:
    p2: {pool: [B 1MD, C -]}

- name: without a first turn there is no second
  p1: {hand: [It Is Your Destiny], resources: 1, pool: [2R]}
  p2: {play: [Clerk = character die 1R 2R 1F 1Sh 1Dr -], pool: [Clerk 1R]}
  steps:
    - p1: play It Is Your Destiny
  expect:
    p1: {pool: [2R]}
    p2: {pool: [Clerk 1R]}
    next: p2

- name: a die whose only damage side is up cannot be the first
  p1: {hand: [It Is Your Destiny], resources: 1}
  p2: {play: [X = support die 1RD 1R 2R 3R 1Sh -, Y = support die +1MD 1R 2R 3R 1Sh -], pool: [X 1RD, Y 3R]}
  steps:
    - p1: [play It Is Your Destiny, side -]
  expect: {p2: {pool: [X -, Y +1MD]}}
