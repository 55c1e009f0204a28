- name: each die given up is one indirect damage
  p1: {hand: [Free-For-All], resources: 1, pool: [3RD, "-", 1R]}
  steps:
    - p1: [play Free-For-All, pick 3RD, pick -, done]
  expect:
    Pawn2: damage 2
    p1: {pool: [1R]}

- name: with no die given up there is no damage
  p1: {hand: [Free-For-All], resources: 1, pool: [1R]}
  steps:
    - p1: [play Free-For-All, done]
  expect: {Pawn2: damage 0, p1: {pool: [1R]}}

- name: the reprint hits one opponent for all the dice
  p1: {hand: [Brawl = 20201], resources: 1, pool: ["-", +2RD]}
  p2: {}
  p3: {}
  steps:
    - p1: [play Brawl, pick -, pick +2RD, pick p3]
  expect: {Pawn2: damage 0, Pawn3: damage 2}

- name: a die that Resilience keeps is not counted
  p1: {play: ["A = character die 1MD 2MD 1R 1Sh 1F -; Resilience (elite)"], hand: [Free-For-All], resources: 1, pool: [A 1MD, A 2MD]}
  steps:
    - p1: [play Free-For-All, pick A 1MD]
  expect: {Pawn2: damage 1, p1: {pool: [A 2MD]}}
