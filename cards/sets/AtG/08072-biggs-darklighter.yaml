- name: a vehicle activates and rerolls
  luck: [Biggs Darklighter 1R, V -, V 2MD]
  p1: {play: [Biggs Darklighter, V = support vehicle die 1RD 2MD 1F 1Sh 1R -]}
  steps:
    - p1: [activate Biggs Darklighter, yes]
    - offers: [pick V -, done]
    - p1: [pick V -]
  expect: {p1: {pool: [Biggs Darklighter 1R, V 2MD]}}

- name: an exhausted vehicle's dice are not rerolled
  p1: {play: [Biggs Darklighter, V = support vehicle die 1MD 2RD 2ID 1Sh 1R - (exhausted)], pool: [V -]}
  luck: [Biggs Darklighter 1R]
  steps:
    - p1: activate Biggs Darklighter
  expect: {next: p2, p1: {pool: 2}}

- name: only mods are rerolled among the vehicle's upgrades
  p1: {play: [Biggs Darklighter, V = support vehicle die 1MD 2RD 2ID 1Sh 1R -, M = upgrade mod die 1MD 2RD 2ID 1Sh 1R - (on V), U = upgrade die 1MD 2RD 2ID 1Sh 1R - (on V)]}
  luck: [Biggs Darklighter 1R, V 1MD, M 1MD, U 1MD]
  steps:
    - p1: [activate Biggs Darklighter, yes]
    - offers: [pick V 1MD, pick M 1MD, done]

- name: an opponent's activation of it does not trigger it
  p1: {play: [It = 08072, Ship = support vehicle die 1MD 2RD 2ID 1Sh 1R -]}
  p2: {hand: ["Shove = event cost 0; play: activate one of opponent.characters"]}
  turn: p2
  steps:
    - p2: play Shove
  expect: {It: exhausted, next: p1}

- name: the die of an opponent's mod on the vehicle can be rerolled
  p1: {play: [It = 08072, V = support vehicle die 1RD 2RD 3MD 1Sh 1R -]}
  p2: {play: [M = 12116 (on V)]}
  luck: [V 1R, M Sp]
  steps:
    - p1: [activate It, yes]
    - offers: [pick V 1R, pick M Sp, done]

- name: the vehicle's dice that were in the pool already can be rerolled, but not his own
  p1: {play: [Biggs Darklighter, V = support vehicle die 1RD 2RD 3RD 1Sh 1R -], pool: [V 1RD]}
  luck: [Biggs Darklighter 1R, V 3RD]
  steps:
    - p1: [activate Biggs Darklighter, yes]
    - offers: [pick V 1RD, done]
    - p1: pick V 1RD
  expect: {V: exhausted, p1: {pool: [Biggs Darklighter 1R, V 3RD]}}
