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

- name: short hands lose what they have
  p1: {play: [Y = yellow character], hand: [Cocky]}
  p2: {hand: [Filler]}
  p3: {hand: [2x Filler]}
  steps:
    - p1: play Cocky
  expect: {p2: {hand: 0}, p3: {hand: 0}}

- name: the others follow in turn order
  turn: p2
  p1: {hand: [A = event cost 9, B = event cost 9, C = event cost 9]}
  p2: {play: [Y = yellow character], hand: [Cocky]}
  p3: {hand: [D = event cost 9, E = event cost 9, F = event cost 9]}
  steps:
    - p2: play Cocky
    - p3: [pick D, pick E]
    - p1: [pick A, pick B]
  expect: {p1: {hand: [C]}, p3: {hand: [F]}}
