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

- name: a free upgrade is taken, and its die leaves the opponent's pool
  p1: {play: [A = character, It = 12145 (on A)], pool: [It Sp1], resources: 1}
  p2: {play: [B = character, Gun = upgrade weapon cost 0 die 1MD 2MD 1Sh 1R 1F - (exhausted on B), Big = upgrade weapon cost 1 (on B)], pool: [Gun 2MD]}
  steps:
    - p1: [resolve It Sp1]
  expect: {Gun: exhausted controller p1 on A, p1: {resources: 0, pool: []}, p2: {pool: []}}

- name: an upgrade that the limit discards at once rolls no die
  p1: {play: [A = character scavenger, It = 12145 (on A), U = upgrade (on A), V = upgrade (on A)], pool: [It Sp1], resources: 1}
  p2: {play: [B = character, Gun = upgrade weapon cost 0 die 1MD 2MD 1Sh 1R 1F - (on B)]}
  steps:
    - p1: [resolve It Sp1, pick Gun]
  expect: {Gun: in discard, p1: {pool: []}, p2: {discard: [Gun]}}
