- name: the vehicle that he flies takes a token and hits for two more
  p1: {play: [Poe = 12073, Jet = support vehicle die 1RD 2RD 3RD 1Sh 1F -]}
  luck: [Poe 1R, Jet 2RD]
  steps:
    - p1: [activate Poe, "yes"]
    - p2: pass
    - p1: [use Poe, pick Pawn2]
  expect: {Jet: damage 1, Pawn2: damage 4}

- name: another undamaged vehicle of yours hits for one more
  p1: {play: [Poe = 12073, Jet = support vehicle die 1RD 2RD 3RD 1Sh 1F -, Bus = support vehicle, Wreck = support vehicle (damage 1)], pool: [Jet 2RD]}
  p2: {play: [Foe = character, Theirs = support vehicle]}
  steps:
    - p1: use Poe
    - offers: [pick Jet, pick Bus]
    - p1: [pick Jet, pick Foe]
  expect: {Foe: damage 3}

- name: a vehicle upgrade takes the token but has no support die
  p1: {play: [Poe = 12073, Bike = upgrade vehicle die 1RD 2RD 3RD 1Sh 1F - (on Poe)], pool: [Bike 2RD]}
  steps:
    - p1: use Poe
  expect: {Bike: damage 1, p1: {pool: [Bike 2RD]}, next: p2}

- name: the vehicle's die is resolved from another player's pool too
  source: part 8, Resolving opponent's die
  p1: {play: [Poe = 12073, Jet = support vehicle die 1MD 2RD 3ID 1Sh 1R -]}
  p2: {pool: [Jet 2RD]}
  steps:
    - p1: [use Poe, pick Pawn2]
  expect: {Pawn2: damage 3, p2: {pool: 0}}
