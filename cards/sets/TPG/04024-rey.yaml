- name: shielded, she may deal one
  p1: {play: [Rey (shields 1)]}
  steps:
    - p1: [activate Rey, yes, pick Pawn2]
  expect:
    Pawn2: damage 1
    Rey: shields 1

- name: unshielded, she may not
  p1: {play: [Rey]}
  steps:
    - p1: activate Rey
  expect:
    next: p2

- name: an opponent who activates the character does not trigger the ability
  p1: {hand: [Mud = 16057, Filler], resources: 1, play: [A = character (exhausted)]}
  p2: {play: [It = 04024 (shields 1)]}
  steps:
    - p1: play Mud
  expect: {It: exhausted, next: p2}

- name: she can hit her own side, and keeps her shields
  p1: {play: [Rey = 04024 (shields 2), Pal = character]}
  steps:
    - p1: [activate Rey, "yes", pick Pal]
  expect: {Pal: damage 1, Rey: shields 2}

- name: no shield, no damage
  p1: {play: [It = 04024, B = character (shields 1)]}
  steps:
    - p1: activate It
  expect: {Pawn2: damage 0, next: p2}
