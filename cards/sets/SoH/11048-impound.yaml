- name: a discarded weapon is seized
  turn: p2
  p1: {play: [A = character bounty-hunter, B = character, Impound = 11048]}
  p2: {play: [Foe = character, Gun = upgrade weapon (on Foe)], hand: [Tantrum = 11013]}
  steps:
    - p2: play Tantrum
    - p1: "yes"
  expect: {Gun: controller p1 on A, Impound: in discard}

- name: so is a defeated character's
  p1: {play: [A = character bounty-hunter, Impound = 11048], pool: [2RD]}
  p2: {play: [Foe = character (damage 9), B = character, Gun = upgrade weapon (on Foe)]}
  steps:
    - p1: [resolve 2RD, pick Foe, "yes"]
  expect: {Gun: controller p1 on A, Foe: defeated}

- name: an upgrade that its owner replaces can be seized
  turn: p2
  p1: {play: [A = character bounty-hunter, Impound = 11048]}
  p2: {play: [Foe = character, Kit = upgrade equipment cost 2 (on Foe)], hand: [New = upgrade cost 2]}
  steps:
    - p2: play New
    - p1: "yes"
  expect: {Kit: controller p1 on A, New: on Foe, Impound: in discard}

- name: of two weapons that fall together it seizes only one
  p1: {play: [A = character bounty-hunter, Impound = 11048], pool: [2RD]}
  p2: {play: [Foe = character (damage 9), B = character, Gun = upgrade weapon (on Foe), Axe = upgrade weapon (on Foe)]}
  steps:
    - p1: [resolve 2RD, pick Foe, "yes"]
  expect: {Gun: controller p1 on A, Axe: in discard, next: p2}

- name: an upgrade that it seizes is not discarded, so its discard pays for nothing
  turn: p2
  p1: {play: [A = character bounty-hunter, Impound = 11048]}
  p2: {play: [Foe = character, Kit (on Foe)]}
  script: |
    card X1 "Kit"
      upgrade equipment
      action:
        pay discard self
        gain 2 resources
  steps:
    - p2: use Kit
    - p1: "yes"
  expect: {Kit: controller p1 on A, p1: {resources: 0}, p2: {resources: 0}}
