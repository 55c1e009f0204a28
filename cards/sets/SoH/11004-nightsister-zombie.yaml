- name: indirect damage reaches it only when the others can take no more
  p1: {pool: [3ID]}
  p2: {play: [Nightsister Zombie, Guard = red character (damage 8)]}
  steps:
    - p1: resolve 3ID
  expect: {Guard: defeated, Nightsister Zombie: damage 1}

- name: the others' shields come before it too
  p1: {pool: [3ID]}
  p2: {play: [Nightsister Zombie, Guard = red character (damage 8 shields 2)]}
  steps:
    - p1: resolve 3ID
  expect: {Guard: damage 9 shields 0, Nightsister Zombie: damage 0}

- name: a team of nothing else shares indirect damage freely
  source: Clarifications, Nightsister Zombie
  p1: {pool: [2ID]}
  p2: {play: [One = 11004, Two = 11004 (damage 1)]}
  steps:
    - p1: resolve 2ID
    - p2: 1 to One
  expect: {One: damage 1, Two: damage 2}

- name: with a second witch it may hurt a cursed character on either side
  p1: {play: [Nightsister Zombie, Hag = blue character witch, Hex = downgrade curse (on Guard), Price = downgrade bounty (on Scout)]}
  p2: {play: [Guard = red character, Scout = red character, Jinx = downgrade curse (on Hag)]}
  steps:
    - p1: [activate Nightsister Zombie, "yes"]
    - offers: [pick Hag, pick Guard]
    - p1: pick Guard
  expect: {Guard: damage 1, Hag: damage 0}

- name: the damage can be declined
  p1: {play: [Nightsister Zombie, Hag = blue character witch, Hex = downgrade curse (on Guard)]}
  p2: {play: [Guard = red character]}
  steps:
    - p1: [activate Nightsister Zombie, "no"]
  expect: {Guard: damage 0}

- name: neither itself nor an opposing witch is the second witch
  p1: {play: [Nightsister Zombie, Hex = downgrade curse (on Hag)]}
  p2: {play: [Hag = blue character witch]}
  steps:
    - p1: activate Nightsister Zombie
  expect: {Hag: damage 0, next: p2}

- name: an opponent who activates the character does not trigger the ability
  p1: {hand: [Mud = 16057, Filler], resources: 1, play: [A = character (exhausted)]}
  p2: {play: [It = 11004, B = witch character (exhausted), C = downgrade curse (on A)]}
  steps:
    - p1: play Mud
  expect: {It: exhausted, A: damage 0, next: p2}

- name: a Zombie is still last once another character with Target Acquired is full
  p1: {pool: [3ID], play: [A = character, Mark = 09076 (on X)]}
  p2: {play: [X = character (damage 9), Y = character, Z = 11004]}
  steps:
    - p1: resolve 3ID
    - lacks: [2 to X, 0 to Y]
  expect: {X: defeated, Y: damage 2, Z: damage 0}

- name: a second Zombie is another witch, and a downgrade that is no curse will not do
  p1: {play: [Z = 11004, Y = 11004, C = downgrade curse (on B), Wanted (on D)]}
  p2: {play: [B = character, D = character]}
  steps:
    - p1: [activate Z, yes]
  expect: {B: damage 1, D: damage 0}

- name: with Target Acquired on it, it comes first
  turn: p2
  p1: {play: [Z = 11004 (damage 1), A = character]}
  p2: {play: [B = character, Target Acquired (on Z)], pool: [2ID]}
  steps:
    - p2: resolve 2ID
  expect: {Z: damage 3, A: damage 0}

- name: a Zombie with no other character need not spend a Bubble Shield first
  source: Clarifications, Nightsister Zombie
  turn: p2
  p1: {play: [Z = 11004, Bubble Shield]}
  p2: {pool: [2ID]}
  steps:
    - p2: resolve 2ID
    - p1: 2 to Z
  expect: {Z: damage 2, Bubble Shield: damage 0}
