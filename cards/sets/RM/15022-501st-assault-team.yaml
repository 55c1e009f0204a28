- name: activating it may set up an E-Web and take the battlefield
  p1: {play: [Team = 15022]}
  p2: {battlefield: Field = battlefield}
  steps:
    - p1: [activate Team, "yes", "yes"]
  expect: {E-Web Emplacement: in play ready controller p1, battlefield: p1}

- name: it may give the battlefield away, with no E-Web
  p1: {play: [Team = 15022], battlefield: Field = battlefield}
  steps:
    - p1: [activate Team, "no", "yes"]
  expect: {battlefield: p2, p1: {play: 2}}

- name: a second activation sets up a second E-Web
  p1: {play: [Team = 15022], battlefield: Field = battlefield}
  steps:
    - p1: [activate Team, "yes", "no"]
    - p2: pass
    - p1: [pass, activate Team, "yes", "no"]
  expect: {round: 2, p1: {play: [Pawn1, Team, Field, E-Web Emplacement, E-Web Emplacement]}}

- name: it can take a battlefield that nobody holds
  p1: {play: [A = character, Team = 15022], pool: [1RD]}
  p2: {play: [Foe = character (damage 9)], battlefield: Field = battlefield}
  p3: {pool: [1R]}
  steps:
    - p1: [resolve 1RD, pick Foe]
    - p3: resolve 1R
    - p1: [activate Team, "no", "yes"]
  expect: {battlefield: p1}
