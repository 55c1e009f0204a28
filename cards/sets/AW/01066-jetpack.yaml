- name: the special removes anyone's melee die and shields the wearer
  p1: {play: [Hero = character, Jetpack (on Hero)], pool: [Jetpack Sp, 1MD]}
  p2: {pool: [+2MD, 2RD]}
  steps:
    - p1: resolve Jetpack Sp
    - offers: [pick 1MD, pick +2MD]
    - p1: pick +2MD
  expect:
    Hero: shields 1
    p2: {pool: [2RD]}

- name: the shield does not depend on the removal
  p1: {play: [Hero = character, Jetpack (on Hero)], pool: [Jetpack Sp]}
  steps:
    - p1: resolve Jetpack Sp
  expect:
    Hero: shields 1
