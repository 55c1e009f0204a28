- name: its damage passes shields, and another die's does not
  source: its erratum
  p1: {play: [A = character, Vibroknife (on A)], pool: [Vibroknife 1MD, 2MD]}
  p2: {play: [B = character (shields 3)]}
  steps:
    - p1: [resolve Vibroknife 1MD, pick B, resolve 2MD, pick B]
  expect:
    B: damage 1 shields 1

- name: a die that it modifies passes shields too
  source: its erratum
  p1: {play: [A = character, Vibroknife (on A)], pool: [Vibroknife +2MD, 2MD]}
  p2: {play: [B = character (shields 3)]}
  steps:
    - p1: [resolve 2MD, pick Vibroknife +2MD, pick B]
  expect:
    B: damage 4 shields 3

- name: playing it gives another action
  p1: {hand: [Vibroknife], resources: 2}
  steps:
    - p1: play Vibroknife
  expect:
    next: p1 extra

- name: a modifier of its die passes shields with it
  p1: {play: [A = character, It = 02057 (on A)], pool: [It 1MD, +2MD]}
  p2: {play: [B = character (shields 3)]}
  steps:
    - p1: [resolve It 1MD, pick +2MD, pick B]
  expect: {B: damage 3 shields 3}
