- name: emptying the hand adds damage
  p1: {battlefield: Remnant Headquarters, pool: [1R]}
  p2: {hand: [Filler]}
  steps:
    - p1: [claim, ability Remnant Headquarters, pick Pawn2]
  expect: {Pawn2: damage 1, p1: {pool: []}, p2: {hand: 0}}

- name: a card left means none
  p1: {battlefield: Remnant Headquarters, pool: [1R]}
  p2: {hand: [2x Filler]}
  steps:
    - p1: [claim, ability Remnant Headquarters]
  expect: {Pawn2: damage 0, p2: {hand: 1}, next: p2}

- name: an opponent with an empty hand can be chosen
  p1: {battlefield: Field = 24096, pool: [1R]}
  p2: {hand: [2x Filler]}
  p3: {}
  steps:
    - p1: [claim, ability Field, pick p3, pick Pawn2]
  expect: {Pawn2: damage 1, p2: {hand: 2}}

- name: a hand that was empty already still brings the damage
  p1: {battlefield: 24096, pool: ["-"]}
  steps:
    - p1: [claim, ability Remnant Headquarters, pick Pawn2]
  expect: {Pawn2: damage 1, p1: {pool: []}}

- name: without a die to remove nothing happens
  p1: {battlefield: 24096}
  p2: {hand: [Filler], pool: [1R]}
  steps:
    - p1: claim
  expect: {Pawn2: damage 0, p2: {hand: 1}}
