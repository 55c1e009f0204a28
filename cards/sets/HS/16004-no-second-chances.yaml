- name: it needs an inquisitor
  p1: {hand: [No Second Chances]}
  p2: {play: [Foe = character inquisitor]}
  steps:
    - lacks: [play No Second Chances]

- name: the host suffers one more, and its owner strikes back at upkeep
  p1: {play: [Hunter = character inquisitor, Aide = character], hand: [No Second Chances], pool: [2RD]}
  p2: {play: [Foe = character inquisitor]}
  steps:
    - p1: play No Second Chances
    - p2: pass
    - p1: [resolve 2RD, pick Foe]
    - p2: pass
    - p1: pass
    - p2: "yes"
  expect: {Foe: damage 3, Hunter: damage 5, No Second Chances: in discard}

- name: the owner may leave it on
  p1: {play: [Hunter = character inquisitor, No Second Chances (on Pawn2)]}
  steps:
    - p1: pass
    - p2: [pass, "no"]
  expect: {Hunter: damage 0, No Second Chances: on Pawn2}

- name: an owner who is your ally strikes at the other alliance
  alliances: true
  p1: {play: [Hunter = character inquisitor, No Second Chances (on Turncoat)]}
  p2: {}
  p3: {play: [Foe = character inquisitor, Turncoat = character (owner p2)]}
  p4: {}
  passes: 3
  steps:
    - p1: pass
    - p2: "yes"
  expect: {Hunter: damage 0, Foe: damage 5}

- name: a die of 0 deals no damage to increase
  p1: {play: [A = character inquisitor, Mark = 16004 (on B)], pool: [0MD]}
  p2: {play: [B = character]}
  steps:
    - p1: resolve 0MD
  expect: {B: damage 0}

- name: indirect damage is increased too
  p1: {play: [A = character inquisitor, Mark = 16004 (on B)], pool: [2ID]}
  p2: {play: [B = character]}
  steps:
    - p1: resolve 2ID
  expect: {B: damage 3}
