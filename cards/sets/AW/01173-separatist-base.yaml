- name: each opponent picks who takes 1, past shields
  p1: {battlefield: Separatist Base}
  p2: {play: [Foe = character (shields 1), Thug = character]}
  p3: {play: [Rival = character]}
  steps:
    - p1: [claim, ability Separatist Base]
    - offers: [pick Foe, pick Thug]
    - p2: pick Foe
  expect:
    Foe: damage 1 shields 1
    Rival: damage 1
    Pawn1: damage 0

- name: an ally is spared
  alliances: true
  p1: {battlefield: Separatist Base}
  p2: {}
  p3: {}
  p4: {}
  steps:
    - p1: [claim, ability Separatist Base]
  expect: {Pawn1: damage 0, Pawn2: damage 0, Pawn3: damage 1, Pawn4: damage 1}
