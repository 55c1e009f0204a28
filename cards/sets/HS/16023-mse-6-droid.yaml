- name: the first is free and the second costs one
  p1: {hand: [2x MSE-6 Droid], resources: 1}
  steps:
    - p1: play MSE-6 Droid
    - expect: {p1: {resources: 1}}
    - p2: pass
    - p1: play MSE-6 Droid
  expect: {p1: {resources: 0, hand: 0}}

- name: two turn two dice, and the one used stays exhausted
  p1: {play: [A = 16023, B = 16023 (exhausted)], pool: [2RD]}
  p2: {pool: [3RD]}
  steps:
    - p1: use A
    - offers: [number 0, number 1, number 2]
    - p1: [number 2, side 1R, side -]
    - expect: {p1: {pool: [1R]}, p2: {pool: ["-"]}}
    - p2: pass
    - p1: pass
  expect: {A: exhausted, round: 2}

- name: played from an opponent's pile, its X counts the player's own droids
  p1: {play: [Pawn1 = character, "Thief = support; action: play one of opponent.discard"]}
  p2: {play: [Pawn2 = character, Mouse = 16023], discard: [It = 16023]}
  steps:
    - p1: use Thief
  expect: {It: in play controller p1}

- name: an effect can ready it
  p1: {play: [Pawn1 = character, MSE-6 Droid (exhausted)], hand: ["Up = event cost 0; play: ready you.supports"]}
  steps:
    - p1: play Up
  expect: {MSE-6 Droid: ready}
