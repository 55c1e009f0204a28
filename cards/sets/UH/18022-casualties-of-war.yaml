- name: a card from any discard pile removes a die of that value
  p1: {hand: [War = 18022], resources: 1, discard: [A = event cost 1]}
  p2: {discard: [B = support cost 2], pool: [2RD, 3MD, 1R]}
  steps:
    - p1: [play War, pick B]
  expect: {B: in aside, p2: {pool: [3MD, 1R]}}
