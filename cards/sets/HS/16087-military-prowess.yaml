- name: each trooper and resource removes a die
  p1: {play: [A = character trooper, B = character trooper, C = character], hand: [Military Prowess], resources: 3}
  p2: {pool: [1RD, 2RD, 3RD]}
  steps:
    - p1: play Military Prowess
    - offers: [number 0, number 1, number 2]
    - p1: [number 2, pick 2RD]
  expect: {p1: {resources: 1}, p2: {pool: [1RD]}}

- name: resources limit it, and a trooper support does not count
  p1: {play: [A = character trooper, B = character trooper, Squad = support trooper], hand: [Military Prowess], resources: 3}
  p2: {pool: [1RD, 2RD, 3RD]}
  steps:
    - p1: play Military Prowess
    - offers: [number 0, number 1, number 2]
