- name: other dice copy the first
  p1: {hand: [It = 11114], resources: 2, pool: [2RD, 3MD], play: [A = character]}
  p2: {pool: [2Sh], play: [B = character]}
  steps:
    - p1: [play It, pick 2RD]
    - lacks: [side -]
    - p1: [side 1R, pick 3MD, pick 2Sh]
  expect:
    p1: {pool: [1R, 1R]}
    p2: {pool: [1R]}

- name: a side with no symbol is matched by no other
  p1: {hand: [It = 11114], resources: 2, play: [A = character, U = 02016 (on A), V = 02016 (on A)], pool: [U 1R, V 1R]}
  steps:
    - p1: [play It, pick U 1R, side +2*]
  expect: {p1: {pool: [U +2*, V 1R]}, next: p2}
