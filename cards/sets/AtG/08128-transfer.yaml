- name: a mod changes vehicle
  p1: {play: [V = support vehicle, W = support vehicle, S = support, "M = upgrade mod; modify vehicle support (on V)"], hand: [Transfer]}
  steps:
    - p1: [play Transfer]
  expect: {M: on W}
