- name: arrives with 3 damage and moves one past shields
  p1: {hand: [Backup Muscle], resources: 1}
  p2: {play: [Foe = character (shields 1)]}
  steps:
    - p1: play Backup Muscle
    - expect: {Backup Muscle: damage 3}
    - p2: pass
    - p1: use Backup Muscle
    - offers: [pick Pawn1, pick Foe]
    - p1: pick Foe
  expect:
    Foe: damage 1 shields 1
    Backup Muscle: damage 2 exhausted

- name: using it empty is not a pass
  source: Rules Reference, part 5, Passing
  p1: {play: [Ace = character, Backup Muscle]}
  passes: 1
  steps:
    - p1: use Backup Muscle
  expect:
    Backup Muscle: exhausted
    Pawn2: damage 0
    round: 1
    next: p2

- name: a character with no health left cannot receive the damage
  source: Rules Reference, part 8, Move
  p1: {play: [Ace = character, Backup Muscle (damage 3)], pool: [1RD]}
  p2: {play: [Foe = character, Droid = 03003 (damage 7)]}
  steps:
    - p1: [resolve 1RD, pick Droid]
    - p2: pass
    - p1: use Backup Muscle
    - offers: [pick Ace, pick Foe]

- name: moved damage defeats a character past its armour
  p1: {play: [A = character, It = 01099 (damage 1)]}
  p2: {play: [B = character (damage 9), C = character, Armor Plating (on B)]}
  steps:
    - p1: [use It, pick B]
  expect: {B: defeated, It: damage 0 exhausted}
