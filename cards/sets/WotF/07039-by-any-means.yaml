- name: a die of two or more goes, at a price
  p1: {pool: [3R], hand: [By Any Means], resources: 9}
  p2: {pool: [2RD, 1RD]}
  steps:
    - p1: play By Any Means
    - offers: [pick 3R, pick 2RD]
    - p1: pick 2RD
  expect:
    Pawn1: damage 1
    p2: {pool: [1RD]}

- name: no removal means no damage
  p1: {hand: [By Any Means], resources: 9}
  p2: {pool: [1RD]}
  steps:
    - p1: play By Any Means
  expect:
    Pawn1: damage 0

- name: a removal that Stolen Datapad replaces deals no damage
  p1: {hand: [By Any Means], resources: 1}
  p2: {play: [A = character spy, Stolen Datapad (on A)], pool: [+2RD]}
  steps:
    - p1: play By Any Means
  expect: {Pawn1: damage 0, Stolen Datapad: in discard, p2: {pool: [+2RD]}}
