- name: a card from any discard pile removes a die of that value
  p1: {hand: [War = 18022], resources: 1, discard: [A = event cost 1]}
  p2: {discard: [B = support cost 2], pool: [2RD, 3MD, 1R]}
  steps:
    - p1: [play War, pick B]
  expect: {B: in aside, p2: {pool: [3MD, 1R]}}

- name: a card that costs nothing removes a special
  p1: {hand: [Casualties Of War], discard: [Junk = event cost 0], resources: 1}
  p2: {pool: [Sp, 1RD]}
  steps:
    - p1: play Casualties Of War
  expect: {p1: {aside: [Junk]}, p2: {pool: [1RD]}}
