- name: her defeat hurts every opposing character
  turn: p2
  p1: {play: [Tala Durith (damage 7), Ace = character]}
  p2: {play: [Foe = character, Pal = character], pool: [9RD]}
  steps:
    - p2: [resolve 9RD, pick Tala Durith]
  expect:
    Foe: damage 1
    Pal: damage 1
    Ace: damage 0

- name: the special discards only the events seen
  luck: [Ploy, Tank]
  p1: {play: [Tala Durith], pool: [Tala Durith Sp]}
  p2: {hand: [Ploy = event cost 0, Tank = support cost 1, Filler]}
  steps:
    - p1: resolve Tala Durith Sp
  expect:
    p2: {hand: [Tank, Filler]}
    p1: {sees: [Tank]}

- name: among three players her defeat hurts one opponent of her player's choice
  turn: p2
  p1: {play: [It = 22060 (damage 9), Mate = character]}
  p2: {pool: [2RD]}
  p3: {play: [A = character (shields 1), B = character]}
  steps:
    - p2: [resolve 2RD, pick It]
    - p1: pick p3
  expect: {Pawn2: damage 0, A: damage 0 shields 0, B: damage 1}
