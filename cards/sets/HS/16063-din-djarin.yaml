- name: an upgrade he pays for goes on him and gives another action
  p1: {play: [Din Djarin, Cara = red character], hand: [Spear = upgrade cost 2, Visor = upgrade cost 1, Dear = upgrade cost 3, Camp = support cost 0], resources: 2}
  steps:
    - p1: use Din Djarin
    - offers: [pick Spear, pick Visor]
    - p1: pick Spear
  expect: {Spear: on Din Djarin, p1: {resources: 0}, next: p1 extra}

- name: an upgrade that has the keyword already gives one action, not two
  p1: {play: [Din Djarin], hand: ["Knife = upgrade cost 0; Ambush"], pool: [1R]}
  steps:
    - p1: [use Din Djarin, resolve 1R]
  expect: {next: p2}

- name: he rolls three dice, and damage on any may pay one resource
  p1: {play: [Din Djarin (dice 3)]}
  luck: [2RD, 2MD, 2Sh]
  steps:
    - p1: [activate Din Djarin, "yes"]
  expect: {p1: {resources: 1, pool: 3}}

- name: an upgrade's damage does not pay
  p1: {play: [Din Djarin, Gun = upgrade die 1RD 1RD 1RD 1RD 1RD 1RD (on Din Djarin)]}
  luck: [Din Djarin 2Sh]
  steps:
    - p1: activate Din Djarin
  expect: {p1: {resources: 0}, next: p2}

- name: an opponent who activates the character does not trigger the ability
  p1: {hand: [Mud = 16057, Filler], resources: 1, play: [A = character (exhausted)]}
  p2: {play: [It = 16063]}
  luck: [It 2RD]
  steps:
    - p1: play Mud
  expect: {It: exhausted, next: p2}

- name: his power action takes a discount for replacing
  p1: {play: [It = 16063, Old = upgrade cost 2 (on It), A = character], hand: [New = upgrade cost 2]}
  steps:
    - p1: use It
  expect: {New: on It, Old: in discard, next: p1 extra}

- name: damage that was showing before he activated pays
  p1: {play: [It = 16063 (elite)], pool: [It 3RD]}
  luck: [It -]
  steps:
    - p1: [activate It, "yes"]
  expect: {p1: {resources: 1}}
