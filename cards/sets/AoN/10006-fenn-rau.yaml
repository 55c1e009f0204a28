- name: a red card deals one
  p1: {play: [Fenn Rau], hand: [S = red support cost 1], resources: 1}
  steps:
    - p1: [use Fenn Rau]
  expect: {Pawn2: damage 1, p1: {hand: 0}}

- name: a blue card does not
  p1: {play: [Fenn Rau], hand: [S = blue support cost 0]}
  steps:
    - p1: [use Fenn Rau]
  expect: {Pawn2: damage 0}

- name: a red card that cannot be paid for deals nothing
  p1: {play: [It = 10006], hand: [R = red support cost 2], resources: 1}
  steps:
    - p1: use It
  expect: {Pawn2: damage 0, p1: {hand: [R], resources: 1}, next: p2}
