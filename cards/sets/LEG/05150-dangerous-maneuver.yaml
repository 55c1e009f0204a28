- name: two damage is healed and two shared out
  p1: {play: [A = character (damage 3), B = character], hand: [Dangerous Maneuver]}
  p2: {play: [C = character (damage 2)]}
  steps:
    - p1: [play Dangerous Maneuver, pick A, 0 to A]
  expect:
    A: damage 1
    B: damage 2

- name: with nothing to heal it still hurts
  p1: {hand: [Dangerous Maneuver]}
  steps:
    - p1: play Dangerous Maneuver
  expect:
    Pawn1: damage 2

- name: the healing comes first, and shields block the damage
  p1: {play: [Ace = character (damage 9 shields 1)], hand: [Dangerous Maneuver]}
  p2: {play: [Foe = character (damage 2)]}
  steps:
    - p1: play Dangerous Maneuver
  expect: {Ace: damage 8 shields 0, Foe: damage 2}

- name: one character is healed and another hurt
  p1: {play: [A = character (damage 1), B = character], hand: [It = 05150]}
  p2: {play: [C = character (damage 2)]}
  steps:
    - p1: play It
    - offers: [pick A, pick B]
    - p1: [pick A, 0 to A]
  expect: {A: damage 0, B: damage 2}
