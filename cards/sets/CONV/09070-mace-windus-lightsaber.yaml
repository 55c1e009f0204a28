- name: it flies to Mace
  p1: {play: [A = character, Mace Windu, It = 09070 (on A)]}
  steps:
    - p1: use It
  expect:
    It: on Mace Windu

- name: one health left is none
  p1: {play: [A = character, It = 09070 (on A)], pool: [It Sp]}
  p2: {play: [F = character (damage 7 shields 2), G = character]}
  steps:
    - p1: [resolve It Sp, pick F]
  expect:
    F: defeated

- name: two left is survived
  p1: {play: [A = character, It = 09070 (on A)], pool: [It Sp]}
  p2: {play: [F = character (damage 6)]}
  steps:
    - p1: [resolve It Sp, pick F]
  expect:
    F: damage 8
