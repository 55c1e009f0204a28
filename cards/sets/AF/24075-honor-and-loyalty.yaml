- name: a die is removed, and one of yours turned and resolved
  p1: {play: [A = red character, B = red character], hand: [Honor And Loyalty], resources: 2, pool: [2Sh]}
  p2: {pool: [3MD]}
  steps:
    - p1: [play Honor And Loyalty, pick 3MD, yes, side 1R, yes]
  expect: {p1: {resources: 1}, p2: {pool: []}}

- name: an opponent's die is only turned
  p1: {play: [A = red character], hand: [Honor And Loyalty], resources: 2}
  p2: {pool: [3MD, 2RD]}
  steps:
    - p1: [play Honor And Loyalty, pick 3MD, yes, side 1R]
  expect: {p2: {pool: [1R]}, next: p2}

- name: a mixed team cannot play it
  p1: {play: [A = red character], defeated: [B = blue character], hand: [Honor And Loyalty], resources: 2}
  steps:
    - lacks: [play Honor And Loyalty]

- name: with the removal replaced no die is turned
  p1: {play: [A = yellow character], hand: [It = 24075], resources: 2, pool: [1R]}
  p2: {play: [B = character spy, Stolen Datapad (on B)], pool: [2RD]}
  steps:
    - p1: [play It, pick 2RD]
  expect: {p1: {pool: [1R]}, p2: {pool: [2RD]}, next: p2}
