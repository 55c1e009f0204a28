- name: more blue may remove it
  p1: {play: [A = blue character], hand: [You Were My Friend], resources: 1}
  p2: {pool: [character 2R, 3R]}
  steps:
    - p1: [play You Were My Friend, side 1MD, yes]
  expect: {p2: {pool: [3R]}}

- name: a tie only turns
  p1: {hand: [You Were My Friend], resources: 1}
  p2: {pool: [character 2R]}
  steps:
    - p1: [play You Were My Friend, side 1MD]
  expect: {p2: {pool: [1MD]}, next: p2}
