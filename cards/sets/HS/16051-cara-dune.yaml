- name: a weapon lets her shoot
  p1: {play: [Cara = 16051, Gun = upgrade weapon (on Cara)], pool: [Cara 2MD]}
  steps:
    - has: [resolve Cara 2MD as ranged]

- name: a villain takes one more
  p1: {play: [Cara = 16051], pool: [Cara 2MD]}
  p2: {play: [Foe = villain character]}
  steps:
    - lacks: [resolve Cara 2MD as ranged]
    - p1: [use Cara, option 1, pick Foe]
  expect: {Foe: damage 3, next: p2}

- name: a hero earns a shield
  p1: {play: [Cara = 16051], pool: [Cara 2MD]}
  p2: {play: [Foe = hero character]}
  steps:
    - p1: [use Cara, option 2, pick Foe, pick Cara]
  expect: {Foe: damage 2, Cara: shields 1}

- name: a neutral does neither
  p1: {play: [Cara = 16051], pool: [Cara 2MD]}
  steps:
    - p1: [use Cara, option 1, pick Pawn2]
  expect: {Pawn2: damage 2, next: p2}

- name: nor does a neutral earn the shield
  p1: {play: [Cara = 16051], pool: [Cara 2MD]}
  steps:
    - p1: [use Cara, option 2, pick Pawn2]
  expect: {Pawn2: damage 2, next: p2}

- name: the second option lets her strike a support that can be attacked
  p1: {play: [Cara = 16051], pool: [Cara 2MD]}
  p2: {play: [Pawn2 = character, Base = 23023]}
  steps:
    - p1: [use Cara, option 2, pick Base]
  expect: {Base: damage 2, next: p2}

- name: the first option must still resolve a blank that counts as indirect damage
  p1: {play: [Cara = 16051, 09133], pool: [Cara -]}
  p2: {play: [Foe = villain character]}
  steps:
    - p1: [use Cara, option 1]
  expect: {Foe: damage 1, p1: {pool: 0}}

- name: with only indirect damage to resolve, the Outpost is not offered
  p1: {play: [Cara = 16051, 09133], pool: [Cara -]}
  p2: {play: [Foe = villain character, Base = 23023]}
  steps:
    - p1: [use Cara, option 1]
  expect: {Foe: damage 1, Base: damage 0, next: p2}

- name: a side that may be resolved as melee damage can be aimed at the Outpost
  p1: {play: [Cara = 16051, "Drill = support; ongoing: you.pool showing shield can resolve as melee"], pool: [Cara 1Sh]}
  p2: {play: [Foe = character, Base = 23023]}
  steps:
    - p1: [use Cara, option 1, pick Base]
  expect: {Base: damage 2, next: p2}

- name: a villain support that is damaged like a character takes one more
  p1: {play: [Cara = 16051], pool: [Cara 2MD]}
  p2: {play: [Pawn2 = character, Base = 23023, Guard = 25011]}
  steps:
    - p1: [use Cara, option 1]
    - offers: [pick Cara, pick Pawn2, pick Base, pick Guard]
    - p1: pick Base
  expect: {Base: damage 3, next: p2}

- name: her power action resolves a weapon-borne ranged side for one more
  p1: {play: [Cara = 16051, Gun = upgrade weapon die 2RD 2RD 2RD 2RD 2RD 2RD (on Cara)], pool: [Cara 2MD, Gun 2RD]}
  p2: {play: [Foe = villain character, Hunker Down (on Foe)]}
  steps:
    - p1: [use Cara, option 1, pick Foe, resolve Cara 2MD as ranged]
  expect: {Foe: damage 3, Hunker Down: on Foe, p1: {pool: [Gun 2RD]}}

- name: the shield is earned though the hero is defeated
  p1: {play: [Cara = 16051], pool: [Cara 2MD]}
  p2: {play: [Foe = hero character (damage 9), Mate = character]}
  steps:
    - p1: [use Cara, option 2, pick Foe, pick Cara]
  expect: {Foe: defeated, Cara: shields 1}
