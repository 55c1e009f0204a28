- name: Vader finishes a damaged vehicle
  p1: {play: [It = 12014, Vader = 12002 (piloting It)], pool: [It Sp]}
  p2: {play: [Foe = character, Ship = support vehicle (damage 1)]}
  steps:
    - p1: [resolve It Sp, pick Foe, "yes", pick Ship, "yes"]
  expect: {Foe: damage 2, Ship: in discard}

- name: without him it is only marked
  p1: {play: [It = 12014, A = character], pool: [It Sp]}
  p2: {play: [Foe = character, Ship = support vehicle (damage 1)]}
  steps:
    - p1: [resolve It Sp, pick Foe, "yes", pick Ship]
  expect: {Ship: damage 2, next: p2}

- name: declining to mark a vehicle forgoes the discard
  p1: {play: [It = 12014, Vader = 01010 (piloting It)], pool: [It Sp]}
  p2: {play: [Tank = support vehicle (damage 2)]}
  steps:
    - p1: [resolve It Sp, pick Pawn2, "no"]
  expect: {Tank: in play, Pawn2: damage 2, next: p2}
