- name: a trooper support can carry it
  p1: {play: [A = character, Squad = support trooper, Tank = support], hand: [Rifle = 23114], resources: 2}
  steps:
    - p1: play Rifle
    - offers: [pick A, pick Squad]
    - p1: pick Squad
  expect: {Rifle: on Squad}

- name: moved to a support, it leaves room for no other
  p1: {play: [A = character, Squad = support trooper, Rifle = 23114 (on A), Kit = upgrade (on Squad)]}
  steps:
    - p1: [use Rifle, pick Kit]
  expect: {Rifle: on Squad, Kit: in discard}

- name: a support that already has a limit of one keeps it
  p1: {play: [A = character, Fighter = 22078], hand: [Rifle = 23114], resources: 2}
  steps:
    - p1: [play Rifle, pick Fighter]
  expect: {Rifle: on Fighter}

- name: whoever plays it may put it on a trooper support
  p1: {play: [A = character, Squad = support trooper, "Spy = support; action: play top 1 of opponent.deck"], resources: 2}
  p2: {deck: [Rifle = 23114]}
  steps:
    - p1: [use Spy, pick Squad]
  expect: {Rifle: on Squad}

- name: a teammate's trooper support can carry it, as a character could
  alliances: true
  p1: {hand: [It = 23114], resources: 2}
  p2: {play: [B = character, Squad = support trooper]}
  p3: {}
  p4: {}
  steps:
    - p1: [play It, pick Squad]
  expect: {It: on Squad}

- name: its die rolls with a trooper support
  p1: {play: [A = character, Squad = support trooper die 1MD 1RD 1Sh 1R - -, It = 23114 (on Squad)]}
  steps:
    - p1: activate Squad
  expect: {p1: {pool: 2}}

- name: of two on one support, one stays
  p1: {play: [A = character, Squad = support trooper, Old = 23114 (on Squad), It = 23114 (on A)]}
  steps:
    - p1: [use It, pick Old]
  expect: {It: on Squad, Old: in discard}

- name: a second one played on a support leaves one there
  p1: {play: [A = character, Squad = support trooper, Old = 23114 (on Squad)], hand: [It = 23114], resources: 2, replaced: true}
  steps:
    - p1: [play It, pick Squad, pick Old]
  expect: {It: on Squad, Old: in discard}
