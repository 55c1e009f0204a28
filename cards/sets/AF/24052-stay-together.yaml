- name: two rerolls without a blank give a shield
  luck: [1R, 1Sh]
  p1: {hand: [Stay Together], pool: [character 2R]}
  p2: {pool: [3MD]}
  steps:
    - p1: [play Stay Together, pick Pawn1]
  expect: {Pawn1: shields 1}

- name: renewed, and a blank gives none
  luck: [1R, "-"]
  p1: {discard: [Stay Together], resources: 1, pool: [character 2R]}
  p2: {pool: [3MD]}
  steps:
    - p1: renew Stay Together
  expect: {Stay Together: in aside, p1: {resources: 0}, next: p2}

- name: one die is not enough for the shield
  luck: [1R]
  p1: {hand: [Stay Together]}
  p2: {pool: [3MD]}
  steps:
    - p1: play Stay Together
  expect: {next: p2}

- name: a die that cannot be rerolled is not chosen
  luck: [1R, 1R]
  p1: {hand: [It = 24052], pool: [character 1MD, 2Sh]}
  p2: {play: ["Wall = support; ongoing: you.pool cannot be rerolled"], pool: [3RD]}
  steps:
    - p1: [play It, pick Pawn1]
  expect: {Pawn1: shields 1, p1: {pool: [1R, 1R]}}

- name: without a character die the other die is still rerolled, for no shield
  luck: [1R]
  p1: {hand: [It = 24052]}
  p2: {pool: [Big = 3MD]}
  steps:
    - p1: play It
  expect: {Pawn1: shields 0, p2: {pool: [Big 1R]}, next: p2}
