- name: its defeat hurts the opponent
  p1: {play: [Cultist Of The Sith Eternal (damage 4), Monk = blue character]}
  p2: {pool: [1MD]}
  turn: p2
  steps:
    - p2: [resolve 1MD, pick Cultist Of The Sith Eternal]
  expect: {Pawn2: damage 2, Cultist Of The Sith Eternal: defeated}

- name: it takes on a Sith's damage
  p1: {play: [Cultist Of The Sith Eternal, Monk = blue character sith (damage 3), Major = red character (damage 3)]}
  steps:
    - p1: use Cultist Of The Sith Eternal
    - offers: [number 0, number 1, number 2]
    - p1: number 2
  expect: {Cultist Of The Sith Eternal: damage 2, Monk: damage 1}

- name: an opponent's Sith can give the damage, which may defeat it
  p1: {play: [It = 21001 (damage 4), A = character]}
  p2: {play: [Foe = character sith (damage 3)]}
  steps:
    - p1: [use It, number 1]
  expect: {It: defeated, Foe: damage 4}

- name: it takes no more than its remaining health
  p1: {play: [It = 21001 (damage 4), A = character sith (damage 3)]}
  steps:
    - p1: [use It, number 2]
  expect: {It: defeated, A: damage 2, Pawn2: damage 2}
