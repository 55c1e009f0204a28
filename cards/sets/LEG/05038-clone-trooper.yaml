- name: without the battlefield it may reroll only its own die
  p1: {play: [Clone Trooper], pool: [character 3MD]}
  p2: {battlefield: Field = battlefield}
  luck: [Clone Trooper -, Clone Trooper 2RD]
  steps:
    - p1: [activate Clone Trooper, yes]
  expect:
    p1: {pool: [Clone Trooper 2RD, 3MD]}
    next: p2

- name: with the battlefield it may reroll any one character die of yours
  p1: {play: [Clone Trooper], battlefield: Field = battlefield, pool: [Ally = character 3MD, upgrade 2MD]}
  p2: {pool: [character 2R]}
  luck: [Clone Trooper -, Ally 1Sh]
  steps:
    - p1: [activate Clone Trooper, yes]
    - offers: [pick Clone Trooper -, pick Ally 3MD]
    - p1: pick Ally 3MD
  expect:
    p1: {pool: [Clone Trooper -, Ally 1Sh, 2MD]}
    next: p2

- name: the reroll can be declined
  p1: {play: [Clone Trooper]}
  luck: [Clone Trooper -]
  steps:
    - p1: [activate Clone Trooper, no]
  expect:
    p1: {pool: [Clone Trooper -]}

- name: with two dice it rerolls only one
  source: FAQ, Training
  p1: {play: [Clone Trooper (elite)]}
  p2: {battlefield: Field = battlefield}
  luck: [Clone Trooper -, Clone Trooper 1R, Clone Trooper 2RD]
  steps:
    - p1: [activate Clone Trooper, yes, pick Clone Trooper -]
  expect:
    p1: {pool: [Clone Trooper 2RD, Clone Trooper 1R]}
    next: p2

- name: an opponent who activates the character does not trigger the ability
  p1: {hand: [Mud = 16057, Filler], resources: 1, play: [A = character (exhausted)]}
  p2: {play: [It = 05038]}
  steps:
    - p1: play Mud
  expect: {It: exhausted, next: p2}

- name: the reprint rerolls only its own die without the battlefield
  p1: {play: [It = 20013], pool: [red character 1F]}
  p2: {controls: true, battlefield: 01173}
  luck: [1R, 2RD]
  steps:
    - p1: [activate It, "yes"]
  expect: {p1: {pool: [1F, It 2RD]}}

- name: the reprint cannot reroll an upgrade die or an opposing die
  p1: {play: [17013], pool: [character 2Sh, upgrade 1F], battlefield: Field = battlefield}
  p2: {pool: [character 2MD]}
  luck: [1RD]
  steps:
    - p1: [activate Clone Trooper, "yes"]
    - offers: [pick 2Sh, pick Clone Trooper 1RD]

- name: with the battlefield its own die may still be rerolled in another pool
  p1: {play: [It = 05038], battlefield: Field = battlefield}
  p2: {pool: [It 2RD]}
  luck: [It -]
  steps:
    - p1: [activate It, "yes"]
  expect: {p2: {pool: [It -]}}
