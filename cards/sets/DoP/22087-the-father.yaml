- name: damage turns a character die away from damage
  p1: {play: [The Father], pool: [character 2ID]}
  p2: {pool: [character 3RD, upgrade 2RD]}
  steps:
    - p1: [resolve 2ID, yes]
    - offers: [side 1Sh, side 1R, side -]
    - p1: side 1Sh
  expect:
    The Father: exhausted
    p2: {pool: [1Sh, 2RD]}

- name: any other symbol turns one to damage
  p1: {play: [The Father], pool: [character 2R, character 2Sh]}
  steps:
    - p1: [resolve 2R, yes]
    - offers: [side 1MD, side 1RD]
    - p1: side 1MD
  expect:
    p1: {pool: [1MD]}

- name: a character's damage modifier counts, and an opposing die can be turned
  p1: {play: [A = character, Father = 22087], pool: [upgrade 1MD, character +2MD]}
  p2: {pool: [character 3RD]}
  steps:
    - p1: [resolve 1MD, pick +2MD, pick Pawn2, "yes"]
    - offers: [side 1Sh, side 1R, side -]
