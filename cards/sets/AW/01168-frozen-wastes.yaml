- name: removes a character die from either pool
  p1: {battlefield: Frozen Wastes, play: [Ace = character die 1RD 2RD 3RD 1Sh 1R -], pool: [Ace 1R]}
  p2: {play: [Foe = character die 1RD 2RD 3RD 1Sh 1R -], pool: [Foe 3RD, upgrade 2MD]}
  steps:
    - p1: [claim, ability Frozen Wastes]
    - offers: [pick Ace 1R, pick Foe 3RD]
    - p1: pick Foe 3RD
  expect:
    p2: {pool: [2MD]}

- name: an opponent who claims it cannot pick a protected die or an upgrade's
  p1: {battlefield: Frozen Wastes, play: [Pilot = 02004, A = character die 1MD 2RD 1Sh 1R - -, Gun = 01066 (on A)], pool: [Pilot 1R, A 2RD, Gun 1Dr]}
  turn: p2
  steps:
    - p2: [claim, ability Frozen Wastes]
  expect: {p1: {pool: [A 2RD, Gun 1Dr]}}
