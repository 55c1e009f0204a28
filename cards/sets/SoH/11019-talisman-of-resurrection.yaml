- name: only a witch can carry it
  p1: {play: [Hag = blue character witch, Crone = red character witch, Monk = blue character], hand: [Talisman of Resurrection], resources: 3}
  steps:
    - p1: play Talisman of Resurrection
    - offers: [pick Hag, pick Crone]

- name: the special buys back an affordable fallen character of either side
  p1:
    play: [Hag = blue character witch, Talisman of Resurrection (on Hag)]
    pool: [Talisman of Resurrection Sp]
    defeated: [Squire = red character points 5, Lord = red character points 9]
    aside: [Spare = red character points 1]
    resources: 6
  p2: {defeated: [Foe = red character points 7 die 1RD 1RD 1RD 1R 1R -]}
  steps:
    - p1: [resolve Talisman of Resurrection Sp, "yes"]
    - offers: [pick Squire, pick Foe]
    - p1: pick Foe
  expect:
    Foe: in play controller p1 ready damage 0 dice 1 not defeated
    p1: {resources: 1}

- name: an elite character costs its elite points and has both dice
  source: Clarifications, Talisman of Resurrection
  p1:
    play: [Hag = blue character witch, Talisman of Resurrection (on Hag)]
    pool: [Talisman of Resurrection Sp]
    defeated: [Lord = unique red character points 5/8 die 1RD 1RD 1RD 1R 1R - (elite)]
    resources: 7
  steps:
    - p1: [resolve Talisman of Resurrection Sp, "yes"]
  expect: {Lord: in play elite dice 2, p1: {resources: 1}}

- name: declining keeps the two resources
  p1:
    play: [Hag = blue character witch, Talisman of Resurrection (on Hag)]
    pool: [Talisman of Resurrection Sp]
    defeated: [Squire = red character points 2]
  steps:
    - p1: [resolve Talisman of Resurrection Sp, "no"]
  expect: {Squire: defeated, p1: {resources: 2}}

- name: a revived opposing character falls back to its owner
  p1:
    play: [Hag = blue character witch, Talisman of Resurrection (on Hag)]
    pool: [Talisman of Resurrection Sp]
  p2: {defeated: [Foe = red character points 2], pool: [10RD]}
  steps:
    - p1: [resolve Talisman of Resurrection Sp, "yes"]
    - p2: [resolve 10RD, pick Foe]
  expect: {Foe: defeated, p2: {aside: [Foe]}}

- name: a unique character whose title you control does not stay beside it
  p1: {play: [Hag = 01038, It = 11019 (on Hag)], pool: [It Sp], resources: 7}
  p2: {defeated: [Foe = 01038]}
  steps:
    - p1: [resolve It Sp, "yes"]
    - offers: [pick Hag, pick Foe]
