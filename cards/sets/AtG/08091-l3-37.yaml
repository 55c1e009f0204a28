- name: she becomes a mod on one of your vehicle supports, without tokens or upgrades
  source: part 5, Changing card types
  turn: p2
  p1:
    play:
      - L3-37 (damage 7)
      - Ally = character
      - Jet = support vehicle (exhausted)
      - Bus = support vehicle
      - Tower = support
      - Bike = upgrade vehicle; Redeploy (on L3-37)
    pool: [L3-37 1R]
  p2: {play: [Van = support vehicle, "Bounty = support cost 1; after any card character is defeated: gain 1 resource"], pool: [2RD]}
  steps:
    - p2: [resolve 2RD, pick L3-37]
    - offers: [pick Jet, pick Bus]
    - p1: pick Jet
  expect:
    L3-37: upgrade mod not character not defeated damage 0 on Jet
    Jet: exhausted
    Bike: in discard
    p1: {pool: []}
    p2: {resources: 0}

- name: the Falcon readies, and rolls both her dice if she was elite
  source: its clarification
  turn: p2
  p1: {play: [L3-37 (elite damage 7 exhausted), Ally = character, 19021 (exhausted)]}
  p2: {pool: [2RD]}
  steps:
    - p2: [resolve 2RD, pick L3-37]
    - lacks: [activate L3-37]
    - p1: activate Millennium Falcon
  expect:
    p1: {pool: 3}

- name: with no vehicle she is defeated
  turn: p2
  p1: {play: [L3-37 (damage 7), Ally = character]}
  p2: {pool: [2RD]}
  steps:
    - p2: [resolve 2RD, pick L3-37]
  expect:
    L3-37: defeated

- name: as the last character she does not save the game
  turn: p2
  p1: {play: [L3-37 (damage 7), Jet = support vehicle]}
  p2: {pool: [2RD]}
  steps:
    - p2: [resolve 2RD, pick L3-37]
  expect:
    winner: p2

- name: as an upgrade she costs nothing, and is set aside instead of going to hand
  turn: p2
  p1: {play: [L3-37 (damage 7), Ally = character, Jet = support vehicle]}
  p2: {pool: [2RD], hand: ["Yank = event cost 0; play: return upgrades where it.cost == 0 to hand"]}
  steps:
    - p2: [resolve 2RD, pick L3-37]
    - p1: pass
    - p2: play Yank
  expect:
    L3-37: in aside not defeated
    p1: {hand: []}

- name: she is set aside when her vehicle leaves play
  turn: p2
  p1: {play: [L3-37 (damage 7), Ally = character, T-65 X-Wing]}
  p2: {pool: [2RD]}
  steps:
    - p2: [resolve 2RD, pick L3-37]
    - p1: use T-65 X-Wing
  expect:
    L3-37: in aside
    p1: {discard: []}

- name: she counts towards the vehicle's three upgrades
  turn: p2
  p1: {play: [L3-37 (damage 7), Ally = character, Jet = support vehicle, A = upgrade (on Jet), B = upgrade (on Jet), C = upgrade (on Jet)]}
  p2: {pool: [2RD]}
  steps:
    - p2: [resolve 2RD, pick L3-37]
    - offers: [pick L3-37, pick A, pick B, pick C]
    - p1: pick B
  expect:
    L3-37: on Jet
    B: in discard

- name: being set aside replaces a discard, so what the discard would pay for is lost
  source: part 7, Replacement effects
  turn: p2
  p1: {play: [L3-37 (damage 7), Ally = character, Jet = support vehicle]}
  p2: {pool: [2RD], hand: [Scrap]}
  script: |
    card X1 "Scrap"
      event cost 0
      play:
        discard one of upgrades
        then gain 1 resource
  steps:
    - p2: [resolve 2RD, pick L3-37]
    - p1: pass
    - p2: play Scrap
  expect:
    L3-37: in aside
    p2: {resources: 0}

- name: as a mod she is no defeated character, and her upgrades do not redeploy
  source: "Card clarifications: L3-37"
  p1: {pool: [3MD]}
  p2:
    play:
      - L3-37 (damage 7)
      - B = character die 1MD 2RD 1F 1Sh 1R -
      - Vow Of Vengeance (on B)
      - Tank = support vehicle
      - Gun = upgrade; Redeploy (on L3-37)
    pool: [B 1MD]
  steps:
    - p1: [resolve 3MD, pick L3-37]
    - p2: [resolve B 1MD, pick Pawn1]
  expect: {L3-37: on Tank, Gun: in discard, Pawn1: damage 1}

- name: another ability that comes before her defeat may be resolved ahead of hers
  p1: {pool: [3MD]}
  p2: {play: [L3-37 (damage 7), B = character, Tank = support vehicle, Guard = 05123 (on L3-37)]}
  steps:
    - p1: [resolve 3MD, pick L3-37]
    - offers: [ability L3-37, ability Guard]
    - p2: [ability Guard, "yes"]
  expect: {L3-37: on Tank, B: shields 2}

- name: once she is a mod, no other ability sees a defeat
  source: "Card clarifications: L3-37"
  p1: {pool: [3MD]}
  p2: {play: [L3-37 (damage 7), B = character, Tank = support vehicle, Guard = 05123 (on L3-37)]}
  steps:
    - p1: [resolve 3MD, pick L3-37]
    - p2: ability L3-37
  expect: {L3-37: on Tank, B: shields 0, next: p2}
