- name: the opponent fires first, and she answers harder
  p1: {play: [Bo-Katan Kryze], pool: [Bo-Katan Kryze 2MD, 1R]}
  p2: {pool: [1RD, 3MD, 1Sh]}
  steps:
    - p1: use Bo-Katan Kryze
    - offers: [pick 1RD, pick 3MD]
    - p1: pick 1RD
    - p2: pick Bo-Katan Kryze
    - p1: ["yes", pick Pawn2]
  expect: {Bo-Katan Kryze: damage 1, Pawn2: damage 3}

- name: a die that cannot be resolved allows no answer
  p1: {play: [Bo-Katan Kryze], pool: [Bo-Katan Kryze 2MD]}
  p2: {pool: [+1RD]}
  steps:
    - p1: use Bo-Katan Kryze
  expect: {Pawn2: damage 0, next: p2}

- name: the special passes shields
  p1: {play: [Bo-Katan Kryze], pool: [Bo-Katan Kryze Sp]}
  p2: {play: [Foe = red character (shields 2)]}
  steps:
    - p1: resolve Bo-Katan Kryze Sp
  expect: {Foe: damage 3 shields 2}

- name: the opponent pays for their die, and their indirect damage comes to you
  p1: {play: [Bo = 18072], pool: [1ID]}
  p2: {pool: [3ID1], resources: 1}
  steps:
    - p1: [use Bo, "yes"]
  expect: {Bo: damage 3, Pawn2: damage 2, p2: {resources: 0}}

- name: the answer may be a die that an ability lets you resolve as damage
  p1: {play: [Bo = 18072, Luke = 07056], pool: [Luke 1Sh]}
  p2: {pool: [1ID]}
  steps:
    - p1: use Bo
    - p1: 1 to Bo
    - offers: ["yes", "no"]
