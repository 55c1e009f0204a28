- name: its value is your resources
  p1: {play: [Merc = 18045], pool: [Merc XID], resources: 2}
  steps:
    - p1: resolve Merc XID
  expect: {Pawn2: damage 2}

- name: it stops at three
  p1: {play: [Merc = 18045], pool: [Merc XID], resources: 5}
  steps:
    - p1: resolve Merc XID
  expect: {Pawn2: damage 3}

- name: with no resources it deals nothing
  p1: {play: [Pawn1 = character, Elite Mercenary], pool: [Elite Mercenary XID]}
  p2: {resources: 3}
  steps:
    - p1: resolve Elite Mercenary XID
  expect: {Pawn2: damage 0}

- name: an opponent who resolves it as their own counts their resources
  p1: {hand: [Anger], resources: 3, pool: ["-", "-"]}
  p2: {play: [B = character, Elite Mercenary], pool: [Elite Mercenary XID], resources: 1}
  steps:
    - p1: play Anger
  expect: {B: damage 3}
