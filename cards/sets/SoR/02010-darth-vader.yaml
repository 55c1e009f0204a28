- name: three out, one back
  p1: {play: [A = character, It = 02010], pool: [It Sp]}
  p2: {play: [B = character]}
  steps:
    - p1: [resolve It Sp, pick B]
  expect:
    B: damage 3
    It: damage 1

- name: damage that is sent elsewhere costs him nothing
  p1: {play: [It = 02010], pool: [It Sp]}
  p2: {play: [B = character, C = yellow character, Decoy (on C)]}
  steps:
    - p1: [resolve It Sp, pick B]
    - p2: yes
  expect: {B: damage 0, C: damage 3, It: damage 0}
