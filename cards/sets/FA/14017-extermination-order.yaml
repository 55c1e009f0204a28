- name: a trooper hits and a leader refunds
  p1: {play: [A = red character trooper, B = red character leader], hand: [It = 14017], resources: 3}
  steps:
    - p1: [play It]
  expect: {Pawn2: damage 3, p1: {resources: 2}}

- name: a leader alone does nothing
  p1: {play: [B = red character leader], hand: [It = 14017], resources: 3}
  steps:
    - p1: [play It]
  expect: {Pawn2: damage 0, p1: {resources: 0}}

- name: a blue leader refunds nothing
  p1: {play: [A = red character trooper, B = blue character leader], hand: [It = 14017], resources: 3}
  steps:
    - p1: [play It]
  expect: {Pawn2: damage 3, p1: {resources: 0}}

- name: damage that shields block still earns the refund
  p1: {play: [A = red character trooper leader], hand: [It = 14017], resources: 3}
  p2: {play: [Foe = character (shields 3)]}
  steps:
    - p1: play It
  expect: {Foe: damage 0 shields 0, p1: {resources: 2}}
