- name: the host's dice store resources, resolved or removed
  turn: p2
  p1: {play: [New Republic Bureaucracy (on Foe)], hand: ["Jam = event; play: remove dice"]}
  p2: {play: [Foe = character die 1MD 2RD 3ID 1Sh 1R - (elite)], pool: [Foe 1R, Foe 2RD, 1Sh]}
  steps:
    - p2: resolve Foe 1R
    - p1: play Jam
  expect: {New Republic Bureaucracy: resources 2}

- name: two of them discount a red card
  p1: {play: [New Republic Bureaucracy (resources 2 on Pawn2)], hand: [A = red support cost 1, B = support]}
  steps:
    - p1: use New Republic Bureaucracy
  expect: {A: in play, New Republic Bureaucracy: exhausted resources 0}

- name: one is too few
  p1: {play: [New Republic Bureaucracy (resources 1 on Pawn2)], hand: [A = red support]}
  steps:
    - lacks: [use New Republic Bureaucracy]

- name: the die of the host's upgrade stores nothing
  turn: p2
  p1: {play: [A = character, It = 24060 (on Foe)]}
  p2: {play: [Foe = character, Gun = upgrade die 1R 1R 1R 1R 1R - (on Foe)], pool: [Gun 1R]}
  steps:
    - p2: resolve Gun 1R
  expect: {It: resources 0}

- name: a character die resolved as a modifier stores one too
  turn: p2
  p1: {play: [A = character, It = 24060 (on Foe)]}
  p2: {play: [Foe = character die 1R +1R 1R 1R 1R - (elite)], pool: [Foe 1R, Foe +1R]}
  steps:
    - p2: [resolve Foe 1R, pick Foe +1R]
    - p1: ability It
  expect: {It: resources 2}
