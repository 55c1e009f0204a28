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
