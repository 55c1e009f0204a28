- name: heals 2 from either side's character
  p1: {play: [Ace = character (damage 3)], hand: [Field Medic], resources: 1}
  p2: {play: [Foe = character (damage 1)]}
  steps:
    - p1: play Field Medic
    - offers: [pick Ace, pick Foe]
    - p1: pick Ace
  expect:
    Ace: damage 1
    Foe: damage 1

- name: a single damage is removed
  p1: {play: [A = character (damage 1)], hand: [It = 01105], resources: 1}
  steps:
    - p1: [play It, pick A]
  expect: {A: damage 0}

- name: it heals what there is, and that counts as healing
  p1: {play: ["Ace = character; after self is healed: gain 1 resource (damage 1)"], hand: [Field Medic], resources: 1}
  steps:
    - p1: [play Field Medic, pick Ace]
  expect: {Ace: damage 0, p1: {resources: 1}}

- name: shields are left alone
  p1: {play: [Hurt = character (damage 3 shields 2)], hand: ["01105"], resources: 1}
  steps:
    - p1: [play Field Medic, pick Hurt]
  expect:
    Hurt: damage 1 shields 2
