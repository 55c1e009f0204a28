- name: he rolls a clone die and may reroll it once
  p1: {play: [Fives = 13005C]}
  p2: {battlefield: Field = battlefield}
  luck: [1R, 2RD]
  steps:
    - p1: [activate Fives, "yes"]
  expect: {p1: {pool: [Clone Trooper 2RD]}, next: p2}

- name: with the battlefield he may reroll it twice
  p1: {play: [Fives = 13005C], battlefield: Field = battlefield}
  luck: [1R, 1RD, 2ID]
  steps:
    - p1: [activate Fives, "yes", "yes"]
  expect: {p1: {pool: [Clone Trooper 2ID]}, next: p2}

- name: elite, he rolls two
  p1: {play: [Fives = 13005C (elite)], battlefield: Field = battlefield}
  luck: [1R, 2RD]
  steps:
    - p1: [activate Fives, ability Fives, "no", "no"]
  expect: {p1: {pool: [Clone Trooper 1R, Clone Trooper 2RD]}, next: p2}

- name: an opposing clone's die is not his to reroll
  p1: {play: [Fives = 13005C], battlefield: Field = battlefield}
  p2: {play: [Clone = 05038]}
  turn: p2
  steps:
    - p2: [activate Clone, "no"]
  expect: {next: p1}

- name: the die of a clone on his team counts too
  p1: {play: [Fives = 13005C, Clone = 05038]}
  p2: {battlefield: Field = battlefield}
  luck: [1R, 2RD]
  steps:
    - p1: [activate Clone, ability Fives, "yes", "no"]
  expect: {p1: {pool: [Clone 2RD]}, next: p2}

- name: an opponent who activates the character does not trigger the ability
  p1: {hand: [Mud = 16057, Filler], resources: 1, play: [A = character (exhausted)]}
  p2: {play: [It = 13005C]}
  steps:
    - p1: play Mud
  expect: {It: exhausted, p2: {pool: 0}, next: p2}

- name: a reroll does not set him off
  p1: {play: ["13005C", "05038"], pool: [Clone Trooper -], hand: [Filler]}
  luck: [1R]
  steps:
    - p1: [reroll with Filler]
  expect: {next: p2}
