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
