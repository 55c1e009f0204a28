- name: three to the unhurt
  p1: {pool: [It Sp], play: [A = character, It = 03016]}
  p2: {play: [B = character]}
  steps:
    - p1: [resolve It Sp, pick B]
  expect:
    B: damage 3

- name: one to the hurt
  p1: {pool: [It Sp], play: [A = character, It = 03016]}
  p2: {play: [B = character (damage 1)]}
  steps:
    - p1: [resolve It Sp, pick B]
  expect:
    B: damage 2

- name: shields are no damage, and block the three
  p1: {play: [Bazine = 03016], pool: [Bazine Sp]}
  p2: {play: [B = character (shields 2)]}
  steps:
    - p1: [resolve Bazine Sp, pick B]
  expect: {B: damage 1 shields 0}
