- name: your claim may store a damage
  p1: {play: [P = character, Drop Zone]}
  p2: {battlefield: Field = battlefield}
  steps:
    - p1: [claim, yes]
  expect:
    Drop Zone: damage 1

- name: the opponent's claim does not
  turn: p2
  p1: {play: [P = character, Drop Zone]}
  p2: {battlefield: Field = battlefield}
  steps:
    - p2: claim
  expect:
    Drop Zone: damage 0
    next: p1

- name: any amount moves past shields
  p1: {play: [P = character, Drop Zone (damage 3)]}
  p2: {play: [B = character (shields 1)]}
  steps:
    - p1: [use Drop Zone, number 2, pick B]
  expect:
    B: damage 2 shields 1
    Drop Zone: damage 1 exhausted

- name: no more moves than the character's remaining health
  p1: {play: [Drop Zone (damage 3)]}
  p2: {play: [A = character (damage 9), B = character]}
  steps:
    - p1: [use Drop Zone, number 3, pick A]
  expect: {A: defeated, Drop Zone: damage 2}

- name: a claim in Alliances stores one damage, though it uses two battlefields
  alliances: true
  p1: {play: [Drop Zone], battlefield: Field = battlefield}
  p2: {aside: ["Spare = battlefield; claim: gain 1 resource"]}
  p3: {}
  p4: {}
  steps:
    - p1: [claim, ability Spare, "yes"]
  expect: {Drop Zone: damage 1, next: p3}

- name: no more is moved than the character has health left
  p1: {play: [It = 03126 (damage 3)]}
  p2: {play: [Foe = character (damage 9 shields 1), Other = character]}
  steps:
    - p1: [use It, number 3, pick Foe]
  expect: {It: damage 2, Foe: defeated}

- name: a claim in Alliances places one damage
  alliances: true
  p1: {play: [It = 03126], battlefield: A = battlefield}
  p2: {aside: [B = battlefield]}
  p3: {}
  p4: {}
  steps:
    - p1: [claim, "yes"]
  expect: {It: damage 1, next: p3}
