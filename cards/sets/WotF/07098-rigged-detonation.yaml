- name: it deals their resources
  p1: {hand: [Rigged Detonation], resources: 9}
  p2: {resources: 3, battlefield: Field = battlefield}
  steps:
    - p1: play Rigged Detonation
  expect:
    Pawn2: damage 3

- name: five at most
  p1: {hand: [Rigged Detonation], resources: 9}
  p2: {resources: 7, battlefield: Field = battlefield}
  steps:
    - p1: play Rigged Detonation
  expect:
    Pawn2: damage 5

- name: not while you hold the battlefield
  p1: {hand: [Rigged Detonation], resources: 1, battlefield: Field = battlefield}
  steps:
    - lacks: [play Rigged Detonation]

- name: taking the battlefield before it resolves does not turn it on you
  script: |
    card X1 "Rush"
      event
      cost 0
      play:
        play one of you.hand event
        take control of battlefield
  p1: {hand: [Rush, Rigged Detonation], resources: 2}
  p2: {resources: 3, battlefield: Field = battlefield}
  steps:
    - p1: play Rush
  expect: {Pawn1: damage 0, Pawn2: damage 3}

- name: with three players, it hits the one who holds the battlefield
  p1: {hand: [It = 07098], resources: 1}
  p2: {resources: 4}
  p3: {battlefield: Field = battlefield, resources: 2}
  steps:
    - p1: play It
  expect: {Pawn2: damage 0, Pawn3: damage 2}

- name: once you hold the battlefield, it hits an opponent who has resources
  source: part 7, Abilities
  script: |
    card X1 "Rush"
      event
      cost 0
      play:
        play one of you.hand event
        take control of battlefield
  p1: {hand: [Rush, It = 07098], resources: 1}
  p2: {battlefield: Field = battlefield}
  p3: {resources: 2}
  steps:
    - p1: play Rush
  expect: {Pawn3: damage 2}

- name: an opponent with no characters is hurt through a support that takes damage
  alliances: true
  turn: p2
  p1: {hand: [It = 07098], resources: 1}
  p2: {pool: [2RD]}
  p3: {play: [Last = character (damage 9), Guard = 25011], battlefield: Field = battlefield, resources: 2}
  p4: {}
  steps:
    - p2: [resolve 2RD, pick Last]
    - p4: pass
    - p1: play It
  expect: {Guard: damage 2, Pawn4: damage 0}
