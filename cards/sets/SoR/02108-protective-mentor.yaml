- name: its bearer's shields cover another
  p1: {pool: [3RD], play: [A = character]}
  p2: {play: [B = character, C = character (shields 2), It = 02108 (on C)]}
  steps:
    - p1: [resolve 3RD, pick B]
    - offers: [number 0, number 1, number 2]
    - p2: [number 2]
  expect:
    B: damage 1
    C: shields 0

- name: unblockable damage costs no shield
  p1: {play: [A = character, "S = support; action: deal 2 unblockable to one of characters"]}
  p2: {play: [B = character, C = character (shields 2), It = 02108 (on C)]}
  steps:
    - p1: [use S, pick B]
    - p2: [number 2]
  expect:
    B: damage 2
    C: shields 2
