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
