- name: activating charms a character and pilots a vehicle
  p1: {play: [Han Solo, Ship = support vehicle die 1R 1R 1R 1R 1R 1R]}
  steps:
    - p1: [activate Han Solo, ability Han Solo Charm, "yes", pick Pawn2, "yes"]
  expect: {Pawn2: charm 1, Ship: piloted exhausted}

- name: two tokens show the hand and resolve the die of a cheap card in it
  p1: {play: [Han Solo (charm 1)]}
  p2: {play: [Foe = red character (charm 3)], hand: [Gun = upgrade cost 3 die 3RD +2RD 1R 1R 1R -, Bike = support cost 1 die 1R 1R 1R 1R 1R -, Tank = support cost 4 die 1R 1R 1R 1R 1R -]}
  luck: [3RD]
  steps:
    - p1: [use Han Solo, "yes"]
    - offers: [pick Gun, pick Bike]
    - p1: [pick Gun, pick Foe]
  expect: {Foe: charm 1 damage 3, p1: {pool: [], sees: [Gun, Bike, Tank]}, p2: {hand: 3}}

- name: a side that cannot be resolved is removed
  p1: {play: [Han Solo]}
  p2: {play: [Foe = red character (charm 2)], hand: [Gun = upgrade cost 3 die 3RD +2RD 1R 1R 1R -]}
  luck: [+2RD]
  steps:
    - p1: [use Han Solo, "yes"]
  expect: {Foe: charm 0 damage 0, p1: {pool: []}}

- name: a token each on two characters is not enough
  p1: {play: [Han Solo (charm 1)]}
  p2: {play: [Foe = red character (charm 1)], hand: [Gun = upgrade cost 0]}
  steps:
    - p1: use Han Solo
  expect: {Han Solo: charm 1, Foe: charm 1, p1: {sees: []}, next: p2}

- name: a special on the borrowed die works, from your own hand too
  p1: {play: [Han Solo (charm 2)], hand: ["Trick = upgrade cost 2 die Sp Sp Sp Sp Sp Sp; special: gain 3 resources"]}
  steps:
    - p1: [use Han Solo, "yes"]
  expect: {p1: {resources: 3, pool: [], hand: [Trick]}, p2: {sees: [Trick]}}

- name: a card that costs four is not offered
  p1: {play: [Han = 22071]}
  p2: {play: [F = character (charm 2)], hand: [Big = support cost 4 die 3RD 3RD 3RD 3RD 3RD 3RD]}
  steps:
    - p1: use Han
  expect:
    F: charm 0
    p1: {sees: [Big], pool: []}
    next: p2
