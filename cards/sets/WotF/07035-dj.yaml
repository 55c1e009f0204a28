- name: dice removed together deal their number as one sum
  source: its clarification
  p1: {play: [DJ], hand: ["Jam = event cost 0; play: remove dice"], pool: [1R]}
  p2: {play: [A = character, B = character], pool: [1RD, 2MD]}
  steps:
    - p1: [play Jam, yes]
    - offers: [0 to A, 1 to A, 2 to A]
    - p2: 2 to A
  expect:
    A: damage 2
    next: p2

- name: each opponent answers for their own dice
  p3: {pool: [1R]}
  p1: {play: [DJ], hand: ["Jam = event cost 0; play: remove dice"]}
  p2: {pool: [1RD, 2MD]}
  steps:
    - p1: [play Jam, yes, yes]
  expect:
    Pawn2: damage 2
    Pawn3: damage 1

- name: dice that the opponent or the game removes do not count
  source: its clarification
  p1: {play: [DJ], hand: ["Jam = event cost 0; play: by opponent: remove opponent.pool showing melee"], pool: [1RD]}
  p2: {play: [A = character die 2R - - - - - (damage 9), B = character], pool: [A 2R, 2MD]}
  steps:
    - p1: play Jam
    - p2: pass
    - p1: [resolve 1RD, pick A]
  expect:
    B: damage 0
    p2: {pool: []}
    next: p2

- name: the dice of an opponent who is out by then are not charged to another
  script: |
    card X1 "Jam"
      event
      cost 0
      play:
        remove dice
        defeat characters where it.damage
  p1: {play: [DJ], hand: [Jam]}
  p2: {play: [B = character die 1R - - - - -], pool: [B 1R]}
  p3: {play: [C = character die 1R - - - - - (damage 1 elite)], pool: [C 1R, C 1R]}
  steps:
    - p1: [play Jam, yes]
  expect: {B: damage 1, p3: {eliminated: true}}

- name: his own side's dice deal nothing, and the damage is optional
  p1: {play: [D = 07035], pool: [1R], hand: ["Zap = event cost 0; play: remove dice"]}
  p2: {pool: [2RD]}
  steps:
    - p1: [play Zap, "no"]
  expect: {Pawn2: damage 0, D: damage 0, next: p2}

- name: a die removed by Guardian counts
  p1: {play: [D = 07035, "G = character die 1R 1R 1R 1R 1R 1R; Guardian"]}
  p2: {pool: [2RD]}
  steps:
    - p1: [activate G, pick 2RD, "yes"]
  expect: {Pawn2: damage 1, G: damage 2}

- name: your own die removed with theirs adds nothing
  p1: {play: [D = 07035], pool: [1R], hand: ["Zap = event cost 0; play: remove dice"]}
  p2: {pool: [2RD]}
  steps:
    - p1: [play Zap, "yes"]
  expect: {Pawn2: damage 1, D: damage 0, next: p2}
