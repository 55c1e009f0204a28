- name: it plays a red vehicle from the deck for one less, then shuffles
  source: Rules Reference, erratum of Armored Reinforcement
  p1: {play: [Armored Reinforcement], resources: 2, deck: [Tank = red vehicle support cost 3, Huge = red vehicle support cost 4, Skiff = yellow vehicle support cost 1, Base = red support cost 1]}
  steps:
    - p1: [use Armored Reinforcement, option 1]
    - offers: [pick Tank, done]
    - p1: pick Tank
  expect: {p1: {resources: 0, aside: [Armored Reinforcement], play: [Pawn1, Tank], deck: 3}}

- name: or from the discard pile
  p1: {play: [Armored Reinforcement], resources: 2, discard: [Tank = red vehicle support cost 2]}
  steps:
    - p1: [use Armored Reinforcement, option 2, pick Tank]
  expect: {p1: {resources: 1, play: [Pawn1, Tank]}}

- name: the discard pile need not yield a card
  p1: {play: [It = 08129], resources: 2, discard: [Tank = red vehicle support cost 2]}
  steps:
    - p1: [use It, option 2, done]
  expect: {Tank: in discard, It: in aside}

- name: a vehicle comes from the discard pile, and the deck keeps its order
  p1: {play: [A = character, It = 08129], discard: [V = red support vehicle cost 2], deck: [X = event, Y = event, Z = event], resources: 1}
  steps:
    - p1: [use It, option 2, pick V]
  expect: {V: in play, p1: {resources: 0, deck: [X, Y, Z]}}
