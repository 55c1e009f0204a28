- name: a mod changes vehicle
  p1: {play: [V = support vehicle, W = support vehicle, S = support, "M = upgrade mod; modify vehicle support (on V)"], hand: [Transfer]}
  steps:
    - p1: [play Transfer]
  expect: {M: on W}

- name: an opponent's mod on your vehicle can be moved
  p1: {play: [V = support vehicle, W = support vehicle], hand: [Transfer]}
  p2: {play: [B = character, Outdated Tech (on V)]}
  steps:
    - p1: play Transfer
  expect: {Outdated Tech: controller p2 on W}
