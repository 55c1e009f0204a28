- name: each takes the other's roll
  p1: {battlefield: It = 09175, play: [A = character die 1MD 2RD 3ID 1Sh 1R -], pool: [A 1R, 1MD]}
  p2: {play: [F = character die 1MD 2RD 3ID 1Sh 1R -], pool: [F 1R]}
  luck: [F 2RD, A 3ID]
  steps:
    - p1: use It
  expect:
    A: damage 2
    F: damage 3

- name: one die alone deals nothing
  p1: {battlefield: It = 09175}
  p2: {play: [F = character die 1MD 2RD 3ID 1Sh 1R -], pool: [F 1R]}
  luck: [F 2RD]
  steps:
    - p1: use It
  expect:
    F: damage 0
    Pawn1: damage 0

- name: both last characters fall together, and the controller wins
  p1: {play: [A = character die 1RD 2RD 3RD 1Sh 1R - (damage 9)], pool: [A -], battlefield: It = 09175}
  p2: {play: [B = character die 1RD 2RD 3RD 1Sh 1R - (damage 9)], pool: [B -]}
  luck: [B 1R, A 1Sh]
  steps:
    - p1: use It
  expect: {winner: p1}

- name: a fallen character's die deals damage and takes none
  p1: {play: [A = character], defeated: [Dead = character die 1RD 2RD 3RD 1Sh 1R -], hand: [Way = 07053], resources: 1, battlefield: It = 09175}
  p2: {play: [B = character die 1RD 2RD 3RD 1Sh 1R -], pool: [B -]}
  luck: [1R, B 2RD, 3RD]
  steps:
    - p1: play Way
    - p2: pass
    - p1: use It
  expect: {B: damage 3, A: damage 0, Dead: damage 0}
