- name: three out, one back
  p1: {play: [A = character, It = 02010], pool: [It Sp]}
  p2: {play: [B = character]}
  steps:
    - p1: [resolve It Sp, pick B]
  expect:
    B: damage 3
    It: damage 1
