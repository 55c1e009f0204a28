- name: a die buys rerolls
  p1: {pool: [1Sh], play: [A = character], hand: [It = 03109], resources: 5}
  p2: {pool: [2RD], play: [B = character]}
  luck: [1R]
  steps:
    - p1: [play It]
    - p1: [pick 2RD]
  expect:
    p1: {pool: []}
    p2: {pool: [1R]}

- name: dice of both pools are rerolled together
  p1: {pool: [1R, Mine = 2MD], hand: [It = 03109]}
  p2: {pool: [Theirs = 3RD]}
  luck: [Mine 1Sh, Theirs 1MD]
  steps:
    - p1: [play It, pick 1R, pick Mine 2MD, pick Theirs 3RD]
  expect:
    p1: {pool: [Mine 1Sh]}
    p2: {pool: [Theirs 1MD]}

- name: no die of your own, no reroll
  p1: {hand: [It = 03109]}
  p2: {pool: [3RD]}
  steps:
    - p1: play It
  expect:
    next: p2
