- name: each of his shield dice draws one card
  p1: {play: [It = 15053 (elite)], pool: [It 2Sh, It 1Sh, 1Sh]}
  steps:
    - p1: [use It]
  expect: {p1: {hand: 2}}

- name: other symbols draw nothing
  p1: {play: [It = 15053], pool: [It 1R]}
  steps:
    - p1: [use It]
  expect: {p1: {hand: 0}}

- name: two of his shield dice draw two, and an upgrade's draws none
  p1:
    play: [It = 15053 (elite), Vest = upgrade die 1MD 2RD 3ID 1Sh 1R - (on It)]
    pool: [It 2Sh, It 1Sh, Vest 1Sh]
  steps:
    - p1: use It
  expect: {p1: {hand: 2, pool: 3}}
