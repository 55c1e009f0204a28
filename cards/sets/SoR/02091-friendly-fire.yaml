- name: their shot is turned on them
  p1: {hand: [It = 02091], resources: 2, play: [A = red character]}
  p2: {pool: [3RD, 2MD], play: [B = character]}
  steps:
    - p1: [play It, pick B]
  expect:
    B: damage 3
    p2: {pool: [2MD]}

- name: nothing without Red
  p1: {hand: [It = 02091], resources: 2, play: [A = character]}
  p2: {pool: [3RD], play: [B = character]}
  steps:
    - p1: [play It]
  expect:
    p2: {pool: [3RD]}

- name: a die that Stolen Datapad saves deals nothing
  p1: {play: [A = red character], hand: [It = 02091], resources: 2}
  p2: {play: [B = character spy, Pad = 14090 (on B)], pool: [3RD]}
  steps:
    - p1: play It
  expect: {B: damage 0, Pad: in discard, p2: {pool: [3RD]}, next: p2}
