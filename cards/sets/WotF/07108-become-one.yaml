- name: a blue die's value is added to another
  p1: {pool: [blue 2R, red 3ID], hand: [Become One], resources: 9}
  steps:
    - p1: play Become One
  expect:
    Pawn2: damage 5
    p1: {pool: []}

- name: no blue die resolves nothing
  p1: {pool: [red 3ID], hand: [Become One], resources: 9}
  steps:
    - p1: play Become One
  expect:
    Pawn2: damage 0

- name: a blue modifier raises a die of another symbol
  p1: {hand: [It = 07108], resources: 1, pool: [blue upgrade +3MD, 1R]}
  steps:
    - p1: play It
  expect: {p1: {resources: 4, pool: []}}

- name: a value of X counts as it was before the die left
  p1: {play: [A = blue character, S = 03013 (on A), T = 03013 (on A)], hand: [It = 07108], resources: 1, pool: [S XMD, T XMD, 1R]}
  steps:
    - p1: [play It, pick S XMD, resolve 1R]
  expect: {p1: {resources: 3}}
