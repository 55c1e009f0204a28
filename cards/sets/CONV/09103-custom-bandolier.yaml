- name: equipment is outside the limit
  p1: {play: [A = character, Custom Bandolier (on A), Kit = equipment upgrade (on A), B = upgrade (on A), C = upgrade (on A)], hand: [D = upgrade cost 0, E = upgrade cost 0], replaced: true}
  steps:
    - p1: play D
    - p2: pass
    - p1: play E
    - offers: [pick B, pick C, pick D, pick E]

- name: it rerolls your equipment or weapon die
  p1: {play: [A = character, Custom Bandolier (on A)], pool: [equipment upgrade 2R, weapon upgrade 2RD, ability upgrade 2MD]}
  p2: {pool: [weapon upgrade 3RD]}
  luck: [1Sh]
  steps:
    - p1: use Custom Bandolier
    - offers: [pick 2R, pick 2RD]
    - p1: pick 2R
  expect: {Custom Bandolier: exhausted, p1: {pool: [1Sh, 2RD, 2MD]}}

- name: three other upgrades fit beside it
  p1: {play: [A = character, It = 09103 (on A), U = upgrade (on A), V = upgrade (on A)], hand: [W = upgrade cost 0]}
  steps:
    - p1: [play W, done]
  expect: {W: on A, U: on A, V: on A, It: on A, next: p2}
