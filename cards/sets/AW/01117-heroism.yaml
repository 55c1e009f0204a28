- name: a unique character absorbs a damage die, shields first
  p1: {play: [Ace = unique character (shields 1), Pal = unique character, Grunt = character], hand: [Heroism], pool: [1MD]}
  p2: {play: [Foe = unique character], pool: [3RD, +2MD, 2ID, 2R]}
  steps:
    - p1: play Heroism
    - offers: [pick 3RD, pick +2MD, pick 2ID]
    - p1: pick 3RD
    - offers: [pick Ace, pick Pal]
    - p1: pick Ace
  expect:
    Ace: damage 2 shields 0
    p2: {pool: [+2MD, 2ID, 2R]}

- name: without a unique character the die stays
  p1: {play: [Grunt = character], hand: [Heroism]}
  p2: {pool: [3RD]}
  steps:
    - p1: play Heroism
  expect:
    Grunt: damage 0
    p2: {pool: [3RD]}

- name: an indirect die is removed though it defeats the hero
  p1: {play: [A = unique character (damage 8), B = character], hand: [Heroism]}
  p2: {pool: [3ID, 1R]}
  steps:
    - p1: play Heroism
  expect: {A: defeated, p2: {pool: [1R]}}
