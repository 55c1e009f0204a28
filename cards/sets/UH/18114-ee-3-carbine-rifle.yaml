- name: it redeploys from a trooper
  p1: {play: [Major = red character trooper (damage 9), Monk = blue character, EE-3 Carbine Rifle (on Major)]}
  p2: {pool: [1MD]}
  turn: p2
  steps:
    - p2: [resolve 1MD, pick Major]
    - p1: "yes"
  expect: {EE-3 Carbine Rifle: on Monk}

- name: but not from others
  p1: {play: [Major = red character (damage 9), Monk = blue character, EE-3 Carbine Rifle (on Major)]}
  p2: {pool: [1MD]}
  turn: p2
  steps:
    - p2: [resolve 1MD, pick Major]
  expect: {EE-3 Carbine Rifle: in discard}

- name: a damage side becomes three indirect
  p1: {play: [Major = red character, EE-3 Carbine Rifle (on Major)], pool: [EE-3 Carbine Rifle +3RD]}
  steps:
    - p1: use EE-3 Carbine Rifle
  expect: {Pawn2: damage 3, p1: {pool: []}}

- name: a blank does not
  p1: {play: [Major = red character, EE-3 Carbine Rifle (on Major)], pool: [EE-3 Carbine Rifle -]}
  steps:
    - p1: use EE-3 Carbine Rifle
  expect: {Pawn2: damage 0}

- name: a modifier side can be spent, and so can a side with a cost, unpaid
  p1: {play: [One = 18114 (on Pawn1), Two = 18114 (on Pawn1)], pool: [One +3RD, Two 3RDi1]}
  steps:
    - p1: use One
    - p2: pass
    - p1: use Two
  expect: {Pawn1: damage 0, Pawn2: damage 6, p1: {pool: []}}
