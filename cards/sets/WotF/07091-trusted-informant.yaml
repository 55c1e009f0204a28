- name: activating it may show you their hand
  p1: {play: [Trusted Informant]}
  p2: {hand: [X = event]}
  steps:
    - p1: [activate Trusted Informant, yes]
  expect:
    p1: {sees: [X]}
