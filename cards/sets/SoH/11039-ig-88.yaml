- name: one die hits every chosen quarry
  p1: {play: [Assassin = 11039, U = downgrade bounty (on A), V = downgrade bounty (on B)], pool: [Assassin 2RD, 3RD]}
  p2: {play: [A = character, B = character, C = character]}
  steps:
    - p1: use Assassin
    - offers: [done, pick A, pick B]
    - p1: [pick A, pick B]
  expect: {A: damage 2, B: damage 2, C: damage 0, p1: {pool: [3RD]}}

- name: against no character, the die is still resolved
  source: Rules Reference, part 8, Choose - target
  p1: {play: [Assassin = 11039], pool: [Assassin 2RD]}
  steps:
    - p1: use Assassin
  expect: {Pawn2: damage 0, p1: {pool: []}}

- name: IG-88 resolves against nobody while Babu Frik is in play
  p1: {play: [IG = 11039], pool: [IG 2RD]}
  p2: {play: [Babu = 14049]}
  steps:
    - p1: use IG
  expect: {p1: {pool: 0}}

- name: a cost is paid once, and your own character with a bounty may be hit
  p1: {play: [IG = 11039, U = downgrade bounty (on B)], pool: [IG 3RD1], resources: 2}
  p2: {play: [B = character, V = downgrade bounty (on IG)]}
  steps:
    - p1: [use IG, pick IG, pick B]
  expect: {IG: damage 3, B: damage 3, p1: {resources: 1}}
