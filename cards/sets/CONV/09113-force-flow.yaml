- name: it is spent to turn a die
  p1: {play: [A = character, It = 09113]}
  p2: {pool: [3MD]}
  steps:
    - p1: [use It, side 1R]
  expect:
    p2: {pool: [1R]}
    p1: {aside: [It]}

- name: it turns an opponent's die, never to the same side
  p1: {play: [A = character, F = 09113]}
  p2: {pool: [3MD]}
  steps:
    - p1: use F
    - lacks: [side 3MD]
    - p1: side -
  expect: {F: in aside, p2: {pool: ["-"]}}
