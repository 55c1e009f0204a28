- name: with an artillery it removes any damage die
  p1: {play: [Gun = support artillery], hand: [Defensive Fire], resources: 1, pool: [1MD]}
  p2: {pool: [+2RD, 2ID, 1Sh]}
  steps:
    - p1: play Defensive Fire
    - offers: [pick 1MD, pick +2RD, pick 2ID]
    - p1: pick 2ID
  expect:
    p2: {pool: [+2RD, 1Sh]}

- name: a vehicle serves as well, even an upgrade
  p1: {play: [Bike = upgrade vehicle (on Pawn1)], hand: [Defensive Fire], resources: 1}
  p2: {pool: [2RD]}
  steps:
    - p1: play Defensive Fire
  expect:
    p2: {pool: []}

- name: the opponent's vehicle does not
  p1: {hand: [Defensive Fire], resources: 1}
  p2: {play: [Jet = support vehicle], pool: [2RD]}
  steps:
    - p1: play Defensive Fire
  expect:
    p2: {pool: [2RD]}

- name: a die that shows no damage is safe
  p1: {play: [A = character, Jet = support vehicle], hand: [Fire = 19010], resources: 1}
  p2: {pool: [+2ID, 1R]}
  steps:
    - p1: play Fire
  expect: {p2: {pool: [1R]}}
