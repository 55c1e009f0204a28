- name: melee and a shield allow two damage past shields
  p1: {hand: [Synchronicity], pool: [1MD, 1Sh]}
  p2: {play: [B = character (shields 1)]}
  steps:
    - p1: [play Synchronicity, pick B]
  expect:
    B: damage 2 shields 1

- name: melee alone is not enough
  p1: {hand: [Synchronicity], pool: [1MD]}
  p2: {pool: [1Sh]}
  steps:
    - lacks: [play Synchronicity]

- name: nor is a shield alone
  p1: {hand: [Synchronicity], pool: [1Sh, 1RD]}
  steps:
    - lacks: [play Synchronicity]

- name: modifiers satisfy the reprint
  p1: {hand: [It = 20038], pool: [+1MD, +1Sh]}
  p2: {play: [A = character (shields 2)]}
  steps:
    - p1: [play It, pick A]
  expect: {A: damage 2 shields 2}
