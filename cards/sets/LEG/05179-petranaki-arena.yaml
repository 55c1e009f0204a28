- name: one damage to yourself gets one past a shield
  p1: {battlefield: Petranaki Arena}
  p2: {play: [A = character (shields 1)]}
  steps:
    - p1: [claim, ability Petranaki Arena, pick A]
  expect:
    Pawn1: damage 1
    A: damage 1 shields 1

- name: an ally with no character cannot pay the damage
  alliances: true
  turn: p3
  p1: {play: [A = character (damage 9)], battlefield: Petranaki Arena}
  p2: {}
  p3: {pool: [1MD]}
  p4: {}
  steps:
    - p3: [resolve 1MD, pick A]
    - p2: pass
    - p4: pass
    - p1: claim
  expect:
    next: p3

- name: indirect damage that Decoy sends elsewhere pays no cost
  p1: {battlefield: Petranaki Arena}
  p2: {play: [A = yellow character, Decoy (on A)]}
  steps:
    - p1: [claim, ability Petranaki Arena]
    - p2: "yes"
  expect: {Pawn1: damage 0, A: damage 1, next: p2}

- name: your own shield may block the cost
  p1: {battlefield: Petranaki Arena, play: [A = character (shields 1)]}
  steps:
    - p1: [claim, ability Petranaki Arena, pick Pawn2]
  expect: {A: damage 0 shields 0, Pawn2: damage 1}
