- name: three with the battlefield
  p1: {battlefield: Field = battlefield, play: [A = character, Camouflaged Rifle (on A)], pool: [Camouflaged Rifle Sp]}
  steps:
    - p1: [resolve Camouflaged Rifle Sp, pick Pawn2]
  expect:
    Pawn2: damage 3

- name: two without it
  p1: {play: [A = character, Camouflaged Rifle (on A)], pool: [Camouflaged Rifle Sp]}
  p2: {battlefield: Field = battlefield}
  steps:
    - p1: [resolve Camouflaged Rifle Sp, pick Pawn2]
  expect:
    Pawn2: damage 2

- name: an eliminated player's battlefield, once switched, is still nobody's
  turn: p2
  script: |
    card X1 "Rout"
      event cost 0
      Ambush
      play:
        defeat characters villain
        switch the battlefield with you.aside battlefield
  p1: {play: [Foe = villain character], battlefield: Old = battlefield}
  p2: {play: [A = character, It = 05044 (on A)], pool: [It Sp], hand: [Rout], aside: [New = battlefield]}
  p3: {}
  steps:
    - p2: play Rout
    - p2: [resolve It Sp, pick Pawn3]
  expect: {Pawn3: damage 2}

- name: an opponent who resolves it goes by their own battlefield
  p1: {battlefield: Dry Fields, hand: [Paid Off], resources: 2}
  p2: {play: [It = 05044 (on Pawn2)], pool: [It Sp]}
  steps:
    - p1: [play Paid Off, pick Pawn2]
  expect: {Pawn2: damage 3}

- name: a support that takes damage like a character can be hit
  p1: {play: [It = 05044 (on Pawn1)], pool: [It Sp]}
  p2: {play: [Guard = 25011]}
  steps:
    - p1: [resolve It Sp, pick Guard]
  expect: {Guard: damage 2}
