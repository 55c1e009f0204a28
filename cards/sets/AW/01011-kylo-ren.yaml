- name: the special deals the cost of the card seen, to a character chosen first
  p1: {play: [Kylo Ren], pool: [Kylo Ren Sp]}
  p2: {play: [Guard = red character, Scout = red character], hand: [Dodge, Take Cover]}
  luck: [Dodge]
  steps:
    - p1: resolve Kylo Ren Sp
    - offers: [pick Guard, pick Scout]
    - p1: pick Scout
  expect:
    Scout: damage 2
    Guard: damage 0
    p1: {pool: [], sees: [Dodge]}
    p2: {hand: [Dodge, Take Cover]}
    next: p2

- name: an empty hand means no damage
  p1: {play: [Kylo Ren], pool: [Kylo Ren Sp]}
  steps:
    - p1: resolve Kylo Ren Sp
  expect:
    Pawn2: damage 0
    p1: {pool: []}

- name: the card comes from the hand of the chosen character's player
  p1: {play: [Kylo Ren], pool: [Kylo Ren Sp]}
  p2: {hand: [Cheap = event cost 1]}
  p3: {hand: [Dear = event cost 4]}
  steps:
    - p1: [resolve Kylo Ren Sp, pick p3]
  expect:
    Pawn2: damage 0
    Pawn3: damage 4
    p1: {sees: [Dear]}

- name: a support that takes damage like a character can be chosen
  p1: {play: [Kylo Ren], pool: [Kylo Ren Sp]}
  p2: {play: [Foe = character, Guard = 25011], hand: [Plan = event cost 2]}
  steps:
    - p1: [resolve Kylo Ren Sp, pick Guard]
  expect: {Guard: damage 2}

- name: borrowed by an opponent, it turns on his own side
  p1: {play: [A = yellow character, Cunning (on A)], pool: [Cunning Sp]}
  p2: {play: [It = 01011 (shields 1)], hand: [Big = event cost 3]}
  steps:
    - p1: resolve Cunning Sp
  expect: {It: damage 2 shields 0, A: damage 0}
