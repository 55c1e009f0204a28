- name: moves a damage between exhausted characters, past shields
  p1: {play: [Ace = character (exhausted damage 2), Pal = character (exhausted damage 1), Well = character (exhausted), Up = character (damage 1)], hand: [Willpower], resources: 1}
  p2: {play: [Foe = character (exhausted shields 1), Thug = character (exhausted damage 1), Alert = character]}
  steps:
    - p1: play Willpower
    - offers: [pick Ace, pick Pal]
    - p1: pick Ace
    - offers: [pick Foe, pick Thug]
    - p1: pick Foe
  expect:
    Ace: damage 1
    Foe: damage 1 shields 1

- name: with nowhere to go the damage stays
  p1: {play: [Ace = character (exhausted damage 2)], hand: [Willpower], resources: 1}
  steps:
    - p1: play Willpower
  expect:
    Ace: damage 2
    Pawn2: damage 0

- name: a character with no health left cannot receive the damage
  source: Rules Reference, part 8, Move
  p1: {play: [Ace = character (exhausted damage 2)], hand: [Willpower], resources: 1, pool: [1RD]}
  p2: {play: [Foe = character (exhausted), Droid = 03003 (exhausted damage 7)], hand: [Wait = event cost 0]}
  steps:
    - p1: [resolve 1RD, pick Droid]
    - p2: pass
    - p1: play Willpower
  expect: {Ace: damage 1, Foe: damage 1, next: p2}

- name: the moved damage can defeat
  p1: {hand: [It = 01122], resources: 1, play: [A = character (exhausted damage 1), A2 = character (exhausted), A3 = character (damage 2)]}
  p2: {play: [B = character (exhausted damage 9), C = character]}
  steps:
    - p1: play It
  expect: {A: damage 0, B: defeated}

- name: an opponent with no exhausted character cannot be chosen over one who has one
  source: Rules Reference, part 7, resolving as much as possible
  p1: {play: [A = character (exhausted damage 1)], hand: [It = 01122], resources: 1}
  p2: {}
  p3: {play: [B = character (exhausted)]}
  steps:
    - p1: play It
  expect: {B: damage 1, next: p2}
