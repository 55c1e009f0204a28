- name: a die keeps its value under another symbol
  p1: {play: [A = character, C-3PO], pool: [C-3PO 1F, 3Sh]}
  steps:
    - p1: use C-3PO
    - lacks: [name shield, name blank]
    - p1: [name ranged, pick Pawn2]
  expect:
    Pawn2: damage 3
    p1: {pool: []}

- name: costs are paid and modifiers cannot stand alone
  source: its clarification
  p1: {play: [A = character, C-3PO], pool: [C-3PO 1F, 3RD1, 4RD2, +2RD, 1MD], resources: 1}
  steps:
    - p1: use C-3PO
    - offers: [pick 3RD1, pick 1MD]
    - p1: [pick 3RD1, name resource]
  expect:
    p1: {resources: 3}

- name: a die can become its card's special
  source: its clarification
  p1: {play: [A = character, C-3PO, "Box = support die 3RD Sp - - - -; special: gain 1 resource"], pool: [C-3PO 1F, Box 3RD]}
  steps:
    - p1: [use C-3PO, name special]
  expect:
    p1: {resources: 1, pool: []}

- name: it needs its own die
  p1: {play: [A = character, C-3PO], pool: [3Sh]}
  steps:
    - lacks: [use C-3PO]

- name: a blank keeps its value of 0 under C-3PO, whatever Advanced Training allows
  p1: {play: [T = character trooper die 1RD 2RD 1Sh 1R 1F -, Droid = 02030, Plan = 09133], pool: [Droid 1F, T -]}
  steps:
    - p1: [use Droid, name resource]
  expect: {p1: {resources: 0}}

- name: C-3PO can take a die that Ezra lets you resolve
  p1: {play: [Ezra = 09089, Droid = 02030], pool: [Droid 1F]}
  p2: {pool: [2RD], claimed: true}
  steps:
    - p1: [use Droid, name resource]
  expect: {p1: {resources: 2}}

- name: the die's own symbol cannot be named
  p1: {play: [A = character, It = 02030], pool: [It 1F, 3Sh]}
  steps:
    - p1: use It
    - lacks: [name shield]
    - p1: name indirect
  expect: {Pawn2: damage 3, p1: {pool: []}}
