- name: he heals for each bounty collected
  p1: {play: [Boba Fett (damage 4), A = downgrade bounty (on Foe), B = downgrade bounty (on Foe), C = downgrade (on Foe)], pool: [2RD]}
  p2: {play: [Foe = character (damage 9), Mate = character]}
  steps:
    - p1: [resolve 2RD, pick Foe]
  expect: {Boba Fett: damage 2}

- name: playing a bounty rolls his die
  p1: {play: [Boba Fett], hand: [A = downgrade bounty, C = downgrade], discard: [B = downgrade bounty cost 1], resources: 1}
  steps:
    - p1: use Boba Fett
    - offers: [pick A, pick B]
    - p1: pick B
  expect: {B: on Pawn2, p1: {pool: 1, resources: 0}}

- name: no bounty, no die
  p1: {play: [Boba Fett]}
  steps:
    - p1: use Boba Fett
  expect: {p1: {pool: 0}}
