- name: doubles damage
  p1: {pool: [It Sp], resources: 2, play: [A = character, It = 03012]}
  p2: {play: [B = character (damage 3)]}
  steps:
    - p1: [resolve It Sp, pick B]
  expect:
    B: damage 6
    p1: {resources: 0}

- name: one resource buys nothing
  p1: {play: [A = character, It = 03012], pool: [It Sp], resources: 1}
  p2: {play: [B = character (damage 3)]}
  steps:
    - p1: resolve It Sp
  expect: {B: damage 3, p1: {resources: 1}}
