- name: one character die copies another, and yellow adds a shield
  p1: {play: [Crook = yellow character die 1MD 2RD 1Sh 1R 3ID -], hand: [Echo Three To Echo Seven], resources: 1, pool: [Crook 2RD, support 1R]}
  p2: {play: [Foe = red character die 1RD 2RD 3MD 2MD 1R -], pool: [Foe 3MD]}
  steps:
    - p1: play Echo Three To Echo Seven
    - offers: [pick Crook 2RD, pick Foe 3MD]
    - p1: [pick Crook 2RD, pick Crook]
  expect: {Crook: shields 1, p2: {pool: [Foe 2RD]}}

- name: no shield without yellow
  p1: {play: [Monk = blue character die 1MD 2RD 1Sh 1R 3ID -], hand: [Echo Three To Echo Seven], resources: 1, pool: [Monk 2RD]}
  p2: {play: [Foe = red character die 1MD 2RD 1Sh 1R 3ID -], pool: [Foe 1R]}
  steps:
    - p1: [play Echo Three To Echo Seven, pick Monk 2RD]
  expect: {Monk: shields 0, p2: {pool: [Foe 2RD]}, next: p2}

- name: no shield when no side matches
  p1: {play: [Crook = yellow character die 1MD 2RD 1Sh 1R 3ID -], hand: [Echo Three To Echo Seven], resources: 1, pool: [Crook 2RD]}
  p2: {play: [Foe = red character die 1RD 1RD 3MD 2MD 1R -], pool: [Foe 3MD]}
  steps:
    - p1: [play Echo Three To Echo Seven, pick Crook 2RD]
  expect: {Crook: shields 0, next: p2}

- name: an opponent's die can be turned, and a modifier matches a plain side
  p1: {play: [A = yellow character die 2RD 1MD 1Sh 1R 1F -], hand: ["18052"], resources: 1, pool: [A 2RD]}
  p2: {play: [B = character die +2RD 3MD 3RD 1R 1F -], pool: [B 3MD]}
  steps:
    - p1: [play Echo Three To Echo Seven, pick A 2RD, pick A]
  expect: {A: shields 1, p2: {pool: [B +2RD]}}
