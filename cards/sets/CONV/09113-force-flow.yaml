- name: it is spent to turn a die
  p1: {play: [A = character, It = 09113]}
  p2: {pool: [3MD]}
  steps:
    - p1: [use It, side 1R]
  expect:
    p2: {pool: [1R]}
    p1: {aside: [It]}
