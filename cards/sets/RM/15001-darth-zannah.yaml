- name: she hurts another Sith of hers to roll one of its dice
  p1: {play: [Darth Zannah, Bane = unique blue character sith points 9/12 die 1MD 2MD 3MD 1Sh 1R - (elite), Maul = blue character sith, Monk = blue character]}
  p2: {play: [Foe = blue character sith]}
  luck: [3MD]
  steps:
    - p1: activate Darth Zannah
    - offers: [pick Bane, pick Maul]
    - p1: pick Bane
  expect: {Bane: damage 1 ready, p1: {pool: [Bane 3MD]}}

- name: she inherits both dice and the subtype of a fallen Sith
  p1: {play: [Darth Zannah, Bane = unique blue character sith points 9/12 die 1MD 2MD 3MD 1Sh 1R - (elite), Saber = upgrade die 1R 1R 1R 1R 1R 1R (on Bane)]}
  p2: {pool: [10MD]}
  turn: p2
  steps:
    - p2: [resolve 10MD, pick Bane]
    - p1: activate Darth Zannah
  expect: {Darth Zannah: sith apprentice dice 2 damage 0, p1: {pool: 2}}

- name: her own blow can be the one, and then nothing is rolled
  source: Clarifications, Snoke
  p1: {play: [Darth Zannah, Bane = blue character sith die 1MD 2MD 3MD 1Sh 1R - (damage 9)]}
  steps:
    - p1: activate Darth Zannah
  expect: {Bane: defeated, Darth Zannah: sith dice 1, p1: {pool: []}}

- name: an opposing Sith or another teammate leaves her nothing
  p1: {play: [Darth Zannah, Monk = blue character die 1R 1R 1R 1R 1R 1R (damage 9)], pool: [1MD, 2MD]}
  p2: {play: [Foe = blue character sith die 1R 1R 1R 1R 1R 1R (damage 9), Scout = red character]}
  steps:
    - p1: [resolve 1MD, pick Monk, resolve 2MD, pick Foe]
  expect: {Darth Zannah: not sith dice 0}

- name: an opponent who activates the character does not trigger the ability
  p1: {hand: [Mud = 16057, Filler], resources: 1, play: [A = character (exhausted)]}
  p2: {play: [It = 15001, B = sith character die 1MD 2RD 2ID 1Sh 1R - (exhausted)]}
  steps:
    - p1: play Mud
  expect: {It: exhausted, B: damage 0, next: p2}

- name: damage that Decoy takes over is no payment, so no die is rolled
  p1: {play: [Zannah = 15001, Master = character sith die 1MD 2RD 3ID 1Sh 1R -]}
  p2: {play: [Foe = yellow character die 1MD 2RD 3ID 1Sh 1R -, 08105 (on Foe)]}
  steps:
    - p1: activate Zannah
    - p2: "yes"
  expect: {Foe: damage 1, p1: {pool: []}}

- name: she gathers the dice of two fallen Sith
  p1: {play: [It = 15001, A = character sith die 1MD 1MD 1MD 1MD 1MD 1MD (damage 9), B = character sith die 1R 1R 1R 1R 1R 1R (damage 9)]}
  p2: {pool: [1RD, 2RD]}
  turn: p2
  steps:
    - p2: [resolve 1RD, pick A, resolve 2RD, pick B]
    - p1: activate It
  expect: {It: sith dice 2, p1: {pool: [It 1MD, It 1R]}}

- name: the reprint rolls the die though a shield blocks the damage
  card: "20219"
  p1: {play: [It = 20219, A = character sith die 1MD 1MD 1MD 1MD 1MD 1MD (shields 1)]}
  steps:
    - p1: activate It
  expect: {A: damage 0 shields 0, p1: {pool: [A 1MD]}}

- name: a Sith by an upgrade alone leaves her its die too
  p1: {play: [It = 15001, A = character die 1MD 1MD 1MD 1MD 1MD 1MD (damage 9), "Rank = upgrade; ongoing: host gains sith (on A)"]}
  p2: {pool: [1RD]}
  turn: p2
  steps:
    - p2: [resolve 1RD, pick A]
  expect: {It: sith dice 1}

- name: an inherited die keeps the special of its first card
  source: Inherent dice abilities
  p1: {play: [It = 15001, "A = character sith die Sp Sp Sp Sp Sp Sp; special: gain 2 resources (damage 9)"]}
  steps:
    - p1: activate It
    - p2: pass
    - p1: pass
    - p1: activate It
    - p2: pass
    - p1: resolve It Sp
  expect: {p1: {resources: 4}}
