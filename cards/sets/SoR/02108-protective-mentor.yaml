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

- name: it can cover an opposing character
  p1: {pool: [1RD], play: [A = character (shields 2), It = 02108 (on A)]}
  steps:
    - p1: [resolve 1RD, pick Pawn2]
    - offers: [number 0, number 1]
    - p1: number 1
  expect: {Pawn2: damage 0, A: shields 1}

- name: its bearer's own shields block only once
  p1: {pool: [3RD]}
  p2: {play: [C = character (shields 2), It = 02108 (on C)]}
  steps:
    - p1: [resolve 3RD, pick C]
  expect: {C: damage 1 shields 0}

- name: lent shields count as shields for Kylo Ren's Lightsaber
  p1: {play: [A = blue character, Saber = 01015 (on A)], pool: [Saber Sp]}
  p2: {play: [B = character (shields 2), C = character, It = 02108 (on B)]}
  luck: [Saber 1Sh]
  steps:
    - p1: [resolve Saber Sp, pick C]
    - p2: number 2
  expect: {C: damage 0, B: shields 0, p1: {pool: [Saber 1Sh]}}
