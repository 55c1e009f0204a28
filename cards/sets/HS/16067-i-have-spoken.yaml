- name: for one turn the opponent resolves nothing
  p1: {play: [A = character, B = character], hand: [I Have Spoken]}
  p2: {play: ["Aid = support; action: resolve one of you.pool", Pawn2 = character], pool: [2R], hand: ["Trick = event cost 0; play: resolve one of you.pool"]}
  steps:
    - p1: [play I Have Spoken, activate A]
    - lacks: [resolve 2R]
    - p2: play Trick
    - p1: activate B
    - p2: resolve 2R
  expect: {p2: {resources: 2}}

- name: played ahead of the round's first turn, it binds that very turn
  p1: {hand: [I Have Spoken], play: [Tactical Delay (resources 1)]}
  p2: {controls: true, play: ["B = character die 1R 1R 1R 1R 1R 1R", "Rush = support; action: gain 2 actions"]}
  turn: p2
  passes: 1
  steps:
    - p2: pass
    - p1: [done, play I Have Spoken, pass, pass]
    - p2: [use Rush, activate B]
    - lacks: [resolve B 1R]

- name: it does not stop you from resolving their dice
  p1: {play: [R = red character], hand: [I Have Spoken, 02095], resources: 2}
  p2: {pool: [1R]}
  steps:
    - p1: [play I Have Spoken, play Sensor Placement]
  expect: {p1: {resources: 1}}

- name: an ally's turn does not use it up
  alliances: true
  p1: {hand: [I Have Spoken]}
  p2: {}
  p3: {pool: [1R]}
  p4: {pool: [1R]}
  steps:
    - p1: [play I Have Spoken, pick p4, pass]
    - has: [resolve 1R]
    - p3: pass
    - p2: pass
    - lacks: [resolve 1R]
