- name: activating it may show you their hand
  p1: {play: [Trusted Informant]}
  p2: {hand: [X = event]}
  steps:
    - p1: [activate Trusted Informant, yes]
  expect:
    p1: {sees: [X]}

- name: only one opponent's hand is seen
  p1: {play: [It = 07091]}
  p2: {hand: [X = event]}
  p3: {hand: [Y = event]}
  steps:
    - p1: [activate It, yes, pick p3]
  expect: {p1: {sees: [Y]}}
