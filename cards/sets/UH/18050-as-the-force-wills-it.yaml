- name: the blank cannot be rerolled
  p1: {play: [Monk = blue character], discard: [As The Force Wills It], resources: 1}
  p2: {pool: ["-", 2MD], hand: ["Shake = event; play: reroll you.pool"]}
  luck: [1R]
  steps:
    - p1: renew As The Force Wills It
    - p2: play Shake
  expect: {p2: {pool: ["-", 1R]}}

- name: it needs a blue character
  p1: {hand: [As The Force Wills It]}
  p2: {pool: ["-"], hand: ["Shake = event; play: reroll you.pool"]}
  luck: [1R]
  steps:
    - p1: play As The Force Wills It
    - p2: play Shake
  expect: {p2: {pool: [1R]}}
