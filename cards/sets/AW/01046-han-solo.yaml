- name: your Ambush card shields him
  p1: {play: [Han Solo], hand: [X = support cost 0; Ambush]}
  steps:
    - p1: [play X, yes]
  expect:
    Han Solo: shields 1
    next: p1 extra

- name: he may decline, and other plays do not count
  p1: {play: [Han Solo], hand: [X = support cost 0; Ambush, Y = support]}
  p2: {hand: [Z = support cost 0; Ambush]}
  steps:
    - p1: [play X, no, play Y]
    - p2: play Z
  expect:
    Han Solo: shields 0
    next: p2 extra

- name: an opponent's Ambush card does not shield him
  p1: {hand: [U = support; Ambush]}
  p2: {play: [It = 01046]}
  steps:
    - p1: play U
  expect: {It: shields 0, next: p1 extra}

- name: an Ambush event shields him too
  p1: {play: [It = 01046], hand: [U = 01162]}
  steps:
    - p1: [play U, "yes"]
  expect: {It: shields 1, next: p1 extra}

- name: Ambush that is granted counts
  p1: {play: [It = 01046], hand: [U = support cost 3], resources: 3, battlefield: F = 03159}
  steps:
    - p1: play U
    - p1: "yes"
  expect: {It: shields 1}
