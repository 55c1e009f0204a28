- name: it soaks up to three indirect damage and is then discarded
  turn: p2
  p1: {play: [A = character, Bubble Shield]}
  p2: {pool: [4ID]}
  steps:
    - p2: resolve 4ID
    - offers: [1 to A, 2 to A, 3 to A, 4 to A]
    - p1: 1 to A
  expect:
    A: damage 1
    Bubble Shield: in discard

- name: with less it stays
  turn: p2
  p1: {play: [A = character, Bubble Shield]}
  p2: {pool: [2ID]}
  steps:
    - p2: resolve 2ID
    - p1: 0 to A
  expect:
    Bubble Shield: in play damage 2

- name: it takes what a character has no room for
  turn: p2
  p1: {play: [A = character (damage 9), Bubble Shield]}
  p2: {pool: [2ID]}
  steps:
    - p2: resolve 2ID
    - offers: [0 to A, 1 to A]

- name: it cannot be attacked
  turn: p2
  p1: {play: [A = character, Bubble Shield]}
  p2: {pool: [2RD]}
  steps:
    - p2: resolve 2RD
    - offers: [pick A, pick Pawn2]

- name: damage moved to it is not capped at 3
  p1: {play: [A = character (damage 2), Bubble Shield (damage 2)], hand: ["Shift = event cost 0; play: move 2 damage from one of characters to one of supports"]}
  steps:
    - p1: play Shift
  expect:
    A: damage 0

- name: it takes the indirect cost of your own die
  p1: {play: [A = character, It = 05145 (damage 2)], pool: [3MDi1]}
  steps:
    - p1: [resolve 3MDi1, 0 to A, pick Pawn2]
  expect: {It: in discard, A: damage 0, Pawn2: damage 3}

- name: it takes indirect damage only, and three discard it
  turn: p2
  p1: {play: [A = character, "05145"]}
  p2: {pool: [4ID]}
  steps:
    - p2: resolve 4ID
    - p1: 1 to A
  expect:
    A: damage 1
    Bubble Shield: in discard
