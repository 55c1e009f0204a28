- name: its value counts blanks in both pools
  p1: {play: [Monk = blue character, Droid = 25004 (on Monk)], pool: [Droid XMD]}
  p2: {pool: ["-", 1R]}
  steps:
    - p1: [resolve Droid XMD, pick Pawn2]
  expect: {Pawn2: damage 1}

- name: it stops at two
  p1: {play: [Monk = blue character, Droid = 25004 (on Monk)], pool: [Droid XMD, "-", "-"]}
  p2: {pool: ["-"]}
  steps:
    - p1: [resolve Droid XMD, pick Pawn2]
  expect: {Pawn2: damage 2}

- name: it is a free fourth upgrade on its mistress
  p1: {play: [Seventh Sister = blue character, A = upgrade (on Seventh Sister), B = upgrade (on Seventh Sister), C = upgrade (on Seventh Sister)], hand: [Droid = 25004], resources: 1, replaced: true}
  steps:
    - p1: play Droid
  expect: {Droid: on Seventh Sister, p1: {discard: []}, next: p2}

- name: on anyone else it counts
  p1: {play: [Monk = blue character, A = upgrade (on Monk), B = upgrade (on Monk), C = upgrade (on Monk)], hand: [Droid = 25004], resources: 1, replaced: true}
  steps:
    - p1: play Droid
    - offers: [pick A, pick B, pick C, pick Droid]

- name: it outlives its host
  p1: {pool: [2RD]}
  p2: {play: [Monk = blue character (damage 8), Scout = red character, Droid = 25004 (on Monk)]}
  steps:
    - p1: [resolve 2RD, pick Monk]
    - p2: "yes"
  expect: {Droid: on Scout}

- name: with no blanks it deals nothing
  p1: {play: [25004 (on Pawn1)], pool: [ID9 Seeker Droid XMD, +2MD]}
  steps:
    - p1: [resolve ID9 Seeker Droid XMD, pick +2MD, pick Pawn2]
  expect: {Pawn2: damage 2}

- name: it leaves her room for three others, and is not discarded for the limit
  p1: {play: [Seventh Sister, 25004 (on Seventh Sister), A = upgrade (on Seventh Sister), B = upgrade (on Seventh Sister)], hand: [C = upgrade, D = upgrade], replaced: true}
  steps:
    - p1: play C
    - p2: pass
    - p1: play D
    - offers: [pick A, pick B, pick C, pick D]
