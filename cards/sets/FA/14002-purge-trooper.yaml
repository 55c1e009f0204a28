- name: blue abilities are barred
  p1: {play: [It = 14002], hand: [Push = blue upgrade ability, Blade = blue upgrade weapon]}
  steps:
    - lacks: [play Push]
    - has: [play Blade]

- name: an upgrade lets him strip a shield
  p1: {play: [It = 14002, Kit = upgrade (on It)], pool: [It 2MD]}
  p2: {play: [Foe = character (shields 1)]}
  steps:
    - p1: [resolve It 2MD, "yes", pick Foe]
  expect: {Foe: damage 2}

- name: bare he cannot
  p1: {play: [It = 14002], pool: [It 2MD]}
  p2: {play: [Foe = character (shields 1)]}
  steps:
    - p1: [resolve It 2MD, pick Foe]
  expect: {Foe: damage 1}

- name: an opponent who resolves his die does not trigger it
  turn: p2
  p1: {play: [Trooper = 14002, Gun = upgrade (on Trooper)], pool: [Trooper 1R]}
  p2: {play: [Foe = character (shields 1)], hand: ["Seize = event cost 0; play: resolve one of opponent.pool"]}
  steps:
    - p2: play Seize
  expect: {Foe: shields 1, p2: {resources: 1}, next: p1}

- name: a side that deals no damage strips a shield too
  p1: {play: [It = 14002, Kit = upgrade (on It)], pool: [It 1R]}
  p2: {play: [Foe = character (shields 1)]}
  steps:
    - p1: [resolve It 1R, "yes"]
  expect: {Foe: shields 0, p1: {resources: 1}}
