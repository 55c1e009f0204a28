- name: it buys an opposing weapon or equipment, and a scavenger rolls its die
  source: Clarifications, Magna-Glove
  p1: {play: [A = character scavenger, Glove = 12145 (on A)], pool: [Glove Sp1], resources: 3}
  p2:
    play: [B = character, C = character, Gun = upgrade weapon cost 2 die 1RD 2RD 3RD 1Sh 1R - (on B), Belt = upgrade equipment cost 1 (on B), Axe = upgrade weapon cost 3 (on B), Trick = upgrade ability cost 1 (on C)]
  luck: [3RD]
  steps:
    - p1: resolve Glove Sp1
    - offers: [pick Gun, pick Belt]
    - p1: pick Gun
  expect: {Gun: controller p1 on A, p1: {resources: 0, pool: [Gun 3RD]}}

- name: without a scavenger nothing is rolled
  p1: {play: [A = character, Glove = 12145 (on A)], pool: [Glove Sp1], resources: 3}
  p2: {play: [B = character, Gun = upgrade weapon cost 2 die 1RD 2RD 3RD 1Sh 1R - (on B)], pool: [Gun 2RD]}
  steps:
    - p1: resolve Glove Sp1
  expect: {Gun: on A, p1: {pool: []}, p2: {pool: []}}
