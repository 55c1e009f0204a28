- name: one damage with two bounties
  p1: {play: [A = character, It = 11149, 2x N = downgrade bounty (on B)], pool: [character bounty-hunter 1R, 2RD]}
  p2: {play: [B = character (shields 1)]}
  steps:
    - p1: [use It, pick B]
  expect:
    B: damage 1 shields 1
    It: exhausted
    p1: {pool: [2RD]}

- name: two with three
  p1: {play: [A = character, It = 11149, 3x N = downgrade bounty (on B)], pool: [character bounty-hunter 1R]}
  p2: {play: [B = character]}
  steps:
    - p1: [use It, pick B]
  expect:
    B: damage 2
