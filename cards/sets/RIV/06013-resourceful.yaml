- name: sells a die
  p1: {pool: [1Sh], play: [A = character], hand: [It = 06013], resources: 5}
  p2: {play: [B = character]}
  steps:
    - p1: [play It]
  expect:
    p1: {pool: [], resources: 6}

- name: needs Gray
  p1: {pool: [1Sh], play: [A = red character], hand: [It = 06013], resources: 5}
  p2: {play: [B = character]}
  steps:
    - p1: [play It]
  expect:
    p1: {pool: [1Sh], resources: 5}

- name: with no die of your own there is no resource
  p1: {play: [A = gray character], hand: [It = 06013]}
  p2: {pool: [1R]}
  steps:
    - p1: play It
  expect: {p1: {resources: 0}, p2: {pool: 1}}
