- name: each red ranged die counts one more against a support's cost
  p1: {hand: [Surgical Strike], resources: 1, pool: [red 2RD, red +1RD, blue 3RD, red 2MD]}
  p2: {play: [Foe = character, A = support cost 1, B = support cost 5, C = support cost 6, Gun = upgrade cost 1 (on Foe)]}
  steps:
    - p1: play Surgical Strike
    - offers: [done, pick 2RD, pick +1RD]
    - p1: [pick 2RD, pick +1RD]
    - offers: [pick A, pick B]
    - p1: pick B
  expect:
    B: in discard
    p1: {pool: [3RD, 2MD]}

- name: no dice cannot destroy even a free support
  source: Card clarifications, Surgical Strike
  p1: {hand: [Surgical Strike], resources: 1, pool: [red 2RD]}
  p2: {play: [Foe = character, A = support cost 0]}
  steps:
    - p1: [play Surgical Strike, done]
  expect:
    p2: {play: [Foe, A]}

- name: a modifier counts, and a support that cannot be discarded is passed over
  p1: {hand: [Surgical Strike], pool: [red +1RD], resources: 1}
  p2: {play: [B = character, Aldhani Outpost, Tank = support cost 2, Big = support cost 3]}
  steps:
    - p1: [play Surgical Strike, pick +1RD]
  expect: {Tank: in discard, p1: {pool: []}}
