- name: removing resources stings, and Maarva adds a shield
  p1: {play: [Bee = 23080, Maarva = 23074, "Till = support; action: remove 2 resources from self (resources 2)"]}
  steps:
    - p1: [use Till, "yes", "yes", pick Maarva]
  expect: {Pawn2: damage 1, Maarva: shields 1, Bee: exhausted}

- name: without an Andor there is no shield
  p1: {play: [Bee = 23080, "Till = support; action: remove 2 resources from self (resources 2)"]}
  steps:
    - p1: [use Till, "yes"]
  expect: {Pawn2: damage 1, next: p2}

- name: an opponent's removal does not count
  p1: {play: [Bee = 23080]}
  p2: {play: ["Till = support; action: remove 2 resources from self (resources 2)"]}
  turn: p2
  steps:
    - p2: use Till
  expect: {next: p1}

- name: each card that loses resources triggers it
  p1: {play: [Bee = 23080, Box = support (resources 2), Bag = support (resources 1), "Tap = plot; action: remove all resources from you.supports"]}
  steps:
    - p1: [use Tap, ability Bee, "yes", "yes"]
  expect: {Pawn2: damage 2}

- name: declining the damage forgoes the shield
  p1: {play: [Maarva Andor, B2EMO, "S = support; action: remove 2 resources from self (resources 2)"]}
  steps:
    - p1: [use S, "no"]
  expect: {B2EMO: ready, Pawn2: damage 0, next: p2}

- name: resources that leave play with their card do not count
  p1: {play: [Pawn1 = character, B2EMO, "S = support; action: discard self (resources 2)"]}
  steps:
    - p1: use S
  expect: {Pawn2: damage 0, next: p2}
