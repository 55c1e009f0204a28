- name: the cost of the discarded card is dealt
  p1: {play: [Saw Gerrera], pool: [Saw Gerrera Sp], hand: [Filler]}
  p2: {hand: [A = event cost 3, B = event cost 1]}
  luck: [A]
  steps:
    - p1: resolve Saw Gerrera Sp
    - offers: [pick p1, pick p2]
    - p1: pick p2
  expect:
    A: in discard
    Pawn2: damage 3

- name: your own hand will do
  p1: {play: [Saw Gerrera], pool: [Saw Gerrera Sp], hand: [A = event cost 4]}
  p2: {hand: [Filler]}
  steps:
    - p1: [resolve Saw Gerrera Sp, pick p1]
  expect:
    Pawn2: damage 4

- name: one opponent may lose the card and another take the damage
  p1: {play: [Saw Gerrera], pool: [Saw Gerrera Sp], hand: [Own = event cost 1]}
  p2: {hand: [Tank = support cost 4]}
  p3: {play: [Foe = character]}
  steps:
    - p1: [resolve Saw Gerrera Sp, pick p2, pick p3]
  expect: {Tank: in discard, Foe: damage 4, Pawn2: damage 0}

- name: an empty hand cannot be chosen
  p1: {play: [It = 05049], pool: [It Sp], hand: [Gem = event cost 2]}
  steps:
    - p1: resolve It Sp
  expect: {Gem: in discard, Pawn2: damage 2, next: p2}
