- name: an exhausted card goes and half its cost is dealt
  p1: {play: [A = red character], hand: [It = 14018], resources: 3}
  p2: {play: [Foe = character (exhausted), Tank = support cost 5 (exhausted), Kit = upgrade (exhausted on Foe), Bank = support]}
  steps:
    - p1: [play It]
    - offers: [pick Tank, pick Kit]
    - p1: [pick Tank]
  expect: {Tank: in discard, Foe: damage 2}

- name: a cost of X is taken while the card is still in play
  p1: {play: [A = red character], hand: [It = 14018], resources: 3}
  p2: {play: [Foe = character, Mouse = 16023 (exhausted), Spare = 16023]}
  steps:
    - p1: play It
  expect: {Mouse: in discard, Foe: damage 1}

- name: a support that cannot be discarded is not offered
  p1: {play: [A = red character], hand: [It = 14018], resources: 3}
  p2: {play: [Foe = character, Outpost = 23023 (exhausted), Tank = support cost 5 (exhausted)]}
  steps:
    - p1: play It
  expect: {Tank: in discard, Foe: damage 2}

- name: razing your own card hurts you
  p1: {play: [A = red character, U = upgrade cost 5 (exhausted on A)], hand: [It = 14018], resources: 3}
  steps:
    - p1: [play It]
  expect: {U: in discard, A: damage 2, Pawn2: damage 0}
