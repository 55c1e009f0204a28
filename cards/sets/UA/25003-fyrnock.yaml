- name: without the battlefield it bites you
  p1: {play: [Fyrnock]}
  p2: {battlefield: Field = battlefield}
  steps:
    - p1: activate Fyrnock
  expect: {Pawn1: damage 1}

- name: with it, it does not
  p1: {play: [Fyrnock], battlefield: Field = battlefield}
  steps:
    - p1: activate Fyrnock
  expect: {Pawn1: damage 0}

- name: playing it gives another action
  p1: {hand: [Fyrnock], resources: 5}
  steps:
    - p1: play Fyrnock
  expect: {next: p1 extra}

- name: it bites when an ally holds the battlefield
  alliances: true
  p1: {play: [It = 25003]}
  p2: {controls: true}
  p3: {}
  p4: {}
  steps:
    - p1: activate It
  expect: {Pawn1: damage 1, Pawn2: damage 0}

- name: a support that is damaged like a character can take the bite
  p1: {play: [It = 25003, G = 25011]}
  p2: {controls: true}
  steps:
    - p1: [activate It, pick G]
  expect: {G: damage 1}
