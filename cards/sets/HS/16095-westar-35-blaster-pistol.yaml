- name: holding the battlefield gives a shot
  p1: {play: [Gun = 16095 (on Pawn1)], battlefield: Field = battlefield}
  steps:
    - p1: [activate Pawn1, "yes", pick Pawn2]
  expect: {Pawn2: damage 1}

- name: without it there is none
  p1: {play: [Gun = 16095 (on Pawn1)]}
  p2: {battlefield: Field = battlefield}
  steps:
    - p1: activate Pawn1
  expect: {next: p2}

- name: it outlives its host
  p1: {play: [A = character (damage 9), B = character, Gun = 16095 (on A)]}
  p2: {pool: [1RD]}
  turn: p2
  steps:
    - p2: [resolve 1RD, pick A]
    - p1: "yes"
  expect: {Gun: on B}

- name: an opponent who activates its host sets nothing off
  p1: {play: [A = character, Gun = 16095 (on A)], battlefield: Hill = battlefield}
  p2: {hand: ["Shove = event; play: activate opponents.characters"]}
  turn: p2
  steps:
    - p2: play Shove
  expect: {A: exhausted damage 0, Pawn2: damage 0, next: p1}
