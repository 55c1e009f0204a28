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

- name: the mod's die leaves the pool
  p1: {play: [A = character, V = support vehicle, W = support vehicle, M = upgrade mod die 1MD 1RD 1Sh 1R - - (on V)], pool: [M 1MD], hand: [It = 08128]}
  p2: {play: [B = character, T = support vehicle]}
  steps:
    - p1: play It
  expect: {M: on W, p1: {pool: []}}
