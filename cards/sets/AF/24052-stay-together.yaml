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
