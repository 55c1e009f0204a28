- name: twins remove two dice from any pools
  p1: {play: [2x 01002], hand: [Twin Shadows], resources: 2, pool: [1R]}
  p2: {pool: [2RD, 1MD]}
  steps:
    - p1: play Twin Shadows
    - offers: [pick 1R, pick 2RD, pick 1MD, done]
    - p1: [pick 1R, pick 2RD]
  expect:
    p1: {pool: []}
    p2: {pool: [1MD]}

- name: a twin across the table does not count
  p1: {play: [01002, A = character], hand: [Twin Shadows], resources: 2}
  p2: {play: [01002], pool: [2RD]}
  steps:
    - p1: play Twin Shadows
  expect:
    p2: {pool: 1}
    next: p2

- name: a defeated twin does not count
  p1: {play: [A = 01002, B = red character], defeated: [C = 01002], hand: [Twin Shadows], resources: 2}
  p2: {pool: [2RD]}
  steps:
    - p1: play Twin Shadows
  expect: {p2: {pool: 1}, next: p2}

- name: twins of different printings may stop at one die
  p1: {play: [A = 01002, B = 09020], hand: [Twin Shadows], resources: 2}
  p2: {pool: [2RD, 1R]}
  steps:
    - p1: [play Twin Shadows, pick 2RD, done]
  expect: {p2: {pool: [1R]}}
