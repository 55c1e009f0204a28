- name: he strikes back at character dice only
  p1: {play: [Black Krrsantan]}
  p2: {play: [Foe = red character die 1MD 2RD 1Sh 1R 3ID -], pool: [Foe 2RD, upgrade 1RD]}
  turn: p2
  steps:
    - p2: [resolve Foe 2RD, pick Black Krrsantan, resolve 1RD, pick Black Krrsantan]
  expect: {Foe: damage 1}

- name: a kill readies him
  p1: {play: [Black Krrsantan (exhausted)]}
  p2: {play: [Foe = red character (damage 8), Monk = blue character]}
  luck: [2RD]
  steps:
    - p1: [use Black Krrsantan, pick Foe]
  expect: {Black Krrsantan: ready, Foe: defeated}

- name: a wound does not
  p1: {play: [Black Krrsantan (exhausted)]}
  luck: [2RD]
  steps:
    - p1: [use Black Krrsantan, pick Pawn2]
  expect: {Black Krrsantan: exhausted, Pawn2: damage 2}

- name: a die resolved against several characters is resolved against each, not just the first
  p1: {play: [Ace = red character die 2RD 2RD 2RD 2RD 2RD 2RD], hand: [Salvo], resources: 2, pool: [Ace 2RD]}
  p2: {play: [Pal = character, "21029"]}
  steps:
    - p1: play Salvo
  expect: {Pal: damage 2, Black Krrsantan: damage 2, Ace: damage 1}

- name: a character die that modifies another die against him is struck back too
  p1: {play: [Wook = 21029]}
  p2: {play: [Foe = character die +2RD 2RD 1Sh 1R 3ID -], pool: [upgrade 1RD, Foe +2RD]}
  turn: p2
  steps:
    - p2: [resolve 1RD, pick Foe +2RD, pick Wook]
  expect: {Wook: damage 3, Foe: damage 1}

- name: a kill that eliminates one of two opponents readies him
  p1: {play: [Wook = 21029 (exhausted)]}
  p2: {play: [Foe = character (damage 8)]}
  p3: {}
  luck: [2RD]
  steps:
    - p1: [use Wook, pick Foe]
  expect: {Wook: ready, p2: {eliminated: true}}
