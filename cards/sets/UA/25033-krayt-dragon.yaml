- name: half of its roll is dealt, rounded up
  luck: [5R2]
  p1: {play: [Krayt Dragon]}
  steps:
    - p1: activate Krayt Dragon
  expect: {Pawn2: damage 3}

- name: removing its die costs three
  turn: p2
  p1: {play: [Krayt Dragon], pool: [Krayt Dragon 4MD]}
  p2: {hand: ["Jam = event; play: remove dice"]}
  steps:
    - p2: play Jam
  expect: {Pawn2: damage 3}

- name: resolving it does not
  p1: {play: [Krayt Dragon], pool: [Krayt Dragon 6ID]}
  steps:
    - p1: resolve Krayt Dragon 6ID
  expect: {Pawn2: damage 6}

- name: indirect damage cannot be aimed at an opponent with no characters
  alliances: true
  turn: p2
  p1: {play: [Krayt Dragon]}
  p2: {pool: [1RD]}
  p3: {play: [Gone = character (damage 9)]}
  p4: {}
  luck: [4MD]
  steps:
    - p2: [resolve 1RD, pick Gone]
    - p4: pass
    - p1: activate Krayt Dragon
  expect: {Pawn4: damage 2}

- name: its controller's own removal deals three too
  p1: {play: [Dragon = 25033], battlefield: 24096, pool: [Dragon 4MD]}
  p2: {hand: [Filler, Filler]}
  steps:
    - p1: [claim, ability Remnant Headquarters]
  expect: {Pawn2: damage 3}
