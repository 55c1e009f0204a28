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

- name: bounties of several players add up, and shields do not help
  p1: {play: [A = character bounty-hunter die 1RD 2RD 3RD 1Sh 1R -, It = 11149, X = downgrade bounty (on Foe), Y = downgrade bounty (on Foe)], pool: [A -]}
  p2: {play: [Foe = character (shields 2)]}
  p3: {play: [C = character, Z = downgrade bounty (on Foe)]}
  steps:
    - p1: [use It, pick Foe]
  expect: {Foe: damage 2 shields 2, It: exhausted, p1: {pool: []}}
