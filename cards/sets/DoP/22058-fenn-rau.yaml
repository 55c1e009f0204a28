- name: an opposing claim shields him, and he deals nothing next round
  p1: {play: [Fenn Rau], battlefield: Field = battlefield}
  steps:
    - p1: pass
    - p2: claim
    - p1: pass
  expect:
    Fenn Rau: shields 1 Piloting
    Pawn2: damage 0
    round: 2

- name: holding the battlefield he opens the round with damage
  p1: {play: [Fenn Rau], battlefield: Field = battlefield}
  steps:
    - p1: claim
    - p2: pass
  expect:
    Fenn Rau: shields 0
    Pawn2: damage 1
    round: 2

- name: an ally's claim gives no shield
  alliances: true
  turn: p2
  p1: {play: [It = 22058], battlefield: Field = battlefield}
  p2: {}
  p3: {}
  p4: {}
  steps:
    - p2: claim
  expect: {It: shields 0}

- name: the second opponent to claim in Alliances shields him too
  alliances: true
  turn: p3
  p1: {play: [It = 22058], battlefield: Field = battlefield}
  p2: {}
  p3: {}
  p4: {}
  steps:
    - p3: claim
    - p2: pass
    - p4: claim
  expect: {It: shields 2}
