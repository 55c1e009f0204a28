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

- name: once it is gone the limit holds again
  p1: {play: ["01002"], hand: [Disarm], resources: 3, pool: [First Order Stormtrooper 2RD]}
  p2: {play: [A = 01046, It = 09103 (on A), U = 01061 (on A), V = 01164 (on A), W = 01063 (on A), X = 01059 (on A)]}
  steps:
    - p1: [play Disarm, pick It]
    - p2: pick V
  expect: {V: in discard, U: on A}
