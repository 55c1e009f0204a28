- name: a borrowed droid die is worth one, and goes once resolved
  luck: [1R, XMD]
  p1: {play: [Seventh Sister]}
  steps:
    - p1: [activate Seventh Sister, yes]
    - p2: pass
    - p1: [resolve ID9 Seeker Droid XMD, pick Pawn2]
  expect:
    Pawn2: damage 1
    p1: {pool: [Seventh Sister 1R]}

- name: she may do without
  p1: {play: [Seventh Sister]}
  steps:
    - p1: [activate Seventh Sister, no]
  expect:
    p1: {pool: 1}

- name: an opponent who activates the character does not trigger the ability
  p1: {hand: [Mud = 16057, Filler], resources: 1, play: [A = character (exhausted)]}
  p2: {play: [It = 03010]}
  steps:
    - p1: play Mud
  expect: {It: exhausted, next: p2}

- name: her droid die counts with a real droid's
  p1: {play: [It = 03010, Droid = 03013 (on It)]}
  luck: [It 1R, XMD, XSh]
  steps:
    - p1: [activate It, "yes"]
    - p2: pass
    - p1: [resolve Droid XMD, pick Pawn2]
  expect: {Pawn2: damage 2}

- name: a second activation brings a second droid die
  p1: {play: [Sister = 03010, "Rally = support; action: ready you.characters"]}
  luck: [Sister 1R]
  steps:
    - p1: [activate Sister, "yes"]
    - p2: pass
    - p1: use Rally
    - p2: pass
    - p1: [activate Sister, "yes"]
  expect: {p1: {pool: 3}}
