- name: each player picks two, you first
  p1: {play: [A = yellow character], hand: [Cocky, K = event, L = event, M = event], resources: 9}
  p2: {hand: [X = event, Y = event, Z = event]}
  steps:
    - p1: [play Cocky, pick K, pick L]
    - p2: [pick X, pick Z]
  expect:
    p1: {hand: [M]}
    p2: {hand: [Y]}

- name: it needs a yellow character
  p1: {hand: [Cocky], resources: 9}
  p2: {hand: [X = event]}
  steps:
    - p1: play Cocky
  expect:
    p2: {hand: 1}
