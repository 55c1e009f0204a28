- name: three symbols save three, and three dice grow
  p1: {hand: [Lead = 12094], resources: 4, pool: [1R, 2R, 2ID, 1Sh]}
  p2: {pool: [1F]}
  steps:
    - p1: [play Lead, resolve 1R, resolve 2R, resolve 2ID]
  expect: {p1: {resources: 5, pool: [1Sh]}, Pawn2: damage 3}

- name: played from another's hand, it counts the dice of whoever plays it
  p1: {play: [A = character, Plan = 14062], pool: [1R, 1Sh, "-"], resources: 4}
  p2: {hand: [Lead = 12094 (detected)]}
  steps:
    - p1: [use Plan, done]
  expect: {p1: {resources: 0}, p2: {hand: 0}}
