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

- name: borrowed, it still shields the character that wears it
  p1: {play: [A = yellow character, Cunning (on A)], pool: [Cunning Sp]}
  p2: {play: [B = character, It = 01066 (on B)], pool: [+2MD]}
  steps:
    - p1: resolve Cunning Sp
  expect: {A: shields 0, B: shields 1, p2: {pool: []}}

- name: the reprint shields though the removal is replaced
  card: "20109"
  p1: {play: [A = character, It = 20109 (on A)], pool: [It Sp]}
  p2: {play: [B = character spy, Stolen Datapad (on B)], pool: [2MD]}
  steps:
    - p1: resolve It Sp
  expect: {A: shields 1, p2: {pool: [2MD], discard: [Stolen Datapad]}}
