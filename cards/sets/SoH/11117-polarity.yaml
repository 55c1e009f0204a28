- name: a hero gives a shield
  p1: {hand: [Polarity], resources: 1, play: [A = hero character]}
  steps:
    - p1: [play Polarity, pick A]
  expect: {A: shields 1, next: p1 extra}

- name: a villain deals one
  p1: {hand: [Polarity], resources: 1, play: [A = villain character]}
  steps:
    - p1: [play Polarity, pick Pawn2]
  expect: {Pawn2: damage 1 shields 0}

- name: both do both
  p1: {hand: [Polarity], resources: 1, play: [A = hero character, B = villain character]}
  steps:
    - p1: [play Polarity, pick A, pick Pawn2]
  expect: {A: shields 1, Pawn2: damage 1}

- name: in the FFG editions one failed spot spoils both halves
  rules: ffg-revised
  p1: {play: [Good = hero character], hand: [11117], resources: 1, pool: [1R]}
  steps:
    - p1: play Polarity
  expect: {Good: shields 0, next: p1 extra}

- name: an opponent's characters and a hero support are not spotted
  p1: {play: [A = character, S = hero support], hand: [It = 11117], resources: 1}
  p2: {play: [B = villain character]}
  steps:
    - p1: [play It]
  expect: {A: shields 0 damage 0, B: shields 0 damage 0, next: p1 extra}
