- name: a guard resolves the modifier alone
  p1: {play: [Hero = character guard, Electrostaff (on Hero)], pool: [Electrostaff +2MD]}
  steps:
    - p1: [resolve Electrostaff +2MD, pick Pawn2]
  expect: {Pawn2: damage 2}

- name: so does Moff Gideon
  p1: {play: [Moff Gideon = character, Electrostaff (on Moff Gideon)], pool: [Electrostaff +2MD]}
  steps:
    - p1: [resolve Electrostaff +2MD, pick Pawn2]
  expect: {Pawn2: damage 2}

- name: nobody else does
  p1: {play: [Hero = character, Electrostaff (on Hero)], pool: [Electrostaff +2MD]}
  steps:
    - lacks: [resolve Electrostaff +2MD]

- name: playing it gives another action
  p1: {hand: [Electrostaff], resources: 5}
  steps:
    - p1: play Electrostaff
  expect: {next: p1 extra}

- name: it outlives its host
  turn: p2
  p1: {play: [Hero = character (damage 9), Ally = character, Electrostaff (on Hero)]}
  p2: {pool: [2RD]}
  steps:
    - p2: [resolve 2RD, pick Hero]
    - p1: yes
  expect: {Electrostaff: on Ally}

- name: on a guard it can still modify another die
  p1: {play: [A = character guard, It = 24026 (on A)], pool: [It +2MD, 1MD]}
  steps:
    - p1: [resolve 1MD, pick It +2MD, pick Pawn2]
  expect: {Pawn2: damage 3}

- name: an opponent who resolves the die finds it a modifier
  p1: {hand: ["Theft = event cost 0; play: resolve one of opponent.pool"]}
  p2: {play: [G = guard character, It = 24026 (on G)], pool: [It +2MD]}
  steps:
    - p1: play Theft
  expect: {p2: {pool: [It +2MD]}, next: p2}
