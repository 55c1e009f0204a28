- name: the opponent must next activate a character of their choice
  source: its clarification
  p1: {play: [Rebel Traitor], pool: [1Sh]}
  p2: {play: [A = character, B = character, Jet = support die 1R - - - - -], pool: [2RD]}
  steps:
    - p1: [activate Rebel Traitor, yes]
    - offers: [pass, activate A, activate B]
    - p2: activate A
    - p1: pass
    - has: [activate Jet, resolve 2RD]

- name: an order given during their action binds the next one
  turn: p2
  p1: {play: [Rebel Traitor]}
  p2: {hand: [Bait = 05154], resources: 1, pool: [2RD]}
  steps:
    - p2: play Bait
    - p1: yes
    - offers: [pass, activate Pawn2]

- name: with none ready they act freely
  p1: {play: [Rebel Traitor]}
  p2: {play: [A = character (exhausted)], pool: [2RD]}
  steps:
    - p1: [activate Rebel Traitor, yes]
    - has: [resolve 2RD, claim]

- name: an opponent who activates the character does not trigger the ability
  p1: {hand: [Mud = 16057, Filler], resources: 1, play: [A = character (exhausted)]}
  p2: {play: [It = 05022]}
  steps:
    - p1: play Mud
  expect: {It: exhausted, next: p2}

- name: passing does not shake off the order
  p1: {play: [Rebel Traitor], pool: [1R]}
  p2: {play: [A = character], pool: [2RD]}
  luck: [Rebel Traitor 1Sh]
  steps:
    - p1: [activate Rebel Traitor, yes]
    - p2: pass
    - p1: resolve 1R
    - offers: [pass, activate A]

- name: an opponent whose ready character is held captive acts freely
  p1: {play: [Rebel Traitor, "Cell = downgrade; ongoing: host cannot be activated (on A)"]}
  p2: {play: [A = character], pool: [2RD]}
  steps:
    - p1: [activate Rebel Traitor, yes]
    - has: [resolve 2RD, claim]

- name: an opponent who is barred from activating acts freely
  p1: {play: [Rebel Traitor, Run = 03115]}
  p2: {play: [A = character], pool: [2RD]}
  steps:
    - p1: [activate Rebel Traitor, yes, yes]
    - has: [resolve 2RD, claim]
    - lacks: [activate A]
