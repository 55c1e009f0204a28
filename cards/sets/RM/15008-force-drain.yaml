- name: a downgrade makes it cheaper, and a defeat heals
  p1: {play: [A = blue character (damage 6), Curse = downgrade (on C)], hand: [Force Drain], resources: 3}
  p2: {play: [B = character (damage 7), C = character]}
  steps:
    - p1: [play Force Drain, pick B]
  expect: {A: exhausted damage 1, B: defeated}

- name: a survivor heals nobody
  p1: {play: [A = blue character (damage 6)], hand: [Force Drain], resources: 4}
  steps:
    - p1: play Force Drain
  expect: {A: damage 6, Pawn2: damage 3, p1: {resources: 0}}

- name: the defeat of a Decoy's bearer heals nobody
  p1: {play: [Sith = blue character (damage 6)], hand: [It = 15008], resources: 4}
  p2: {play: [Mark = character, Foe = yellow character (damage 8), 08105 (on Foe)]}
  steps:
    - p1: [play It, pick Mark]
    - p2: "yes"
  expect: {Foe: defeated, Sith: damage 6}

- name: a defeat that eliminates a player heals
  p1: {play: [Sith = blue character (damage 6)], hand: [It = 15008], resources: 4}
  p2: {play: [Foe = character (damage 8)]}
  p3: {}
  steps:
    - p1: [play It, pick p2]
  expect: {Sith: damage 1, p2: {eliminated: true}}

- name: in the hand it is no cheaper than its printed cost
  p1: {play: [Curse = downgrade (on B)], hand: [It = 15008, X = event cost 3]}
  p2: {play: [B = character, Scout = 01033 (on B)], pool: [Scout Sp]}
  turn: p2
  steps:
    - p2: resolve Scout Sp
  expect: {X: in discard, It: in hand, next: p1}

- name: without a ready blue character nothing is dealt
  p1: {play: [A = blue character (exhausted), B = red character], hand: [Drain = 15008], resources: 4}
  steps:
    - p1: play Drain
  expect: {Pawn2: damage 0, next: p2}

- name: the defeat of a character that comes back as another card heals
  p1: {play: [A = blue character (damage 6)], hand: [Drain = 15008], resources: 4}
  p2: {play: [Ben = 13003A (damage 7), C = blue character]}
  steps:
    - p1: [play Drain, pick Ben]
  expect: {A: damage 1}
