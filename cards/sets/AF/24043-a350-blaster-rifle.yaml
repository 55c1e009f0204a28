- name: a second copy comes from the deck for one less
  p1: {hand: [A350 Blaster Rifle], deck: [Spare = 24043, A = upgrade], resources: 3, replaced: true}
  steps:
    - p1: [play A350 Blaster Rifle, yes, option 1]
    - offers: [pick Spare, done]
    - p1: [pick Spare, no]
  expect: {Spare: in play, p1: {resources: 0}}

- name: or from the discard pile
  p1: {hand: [A350 Blaster Rifle], discard: [Spare = 24043], resources: 3, replaced: true}
  steps:
    - p1: [play A350 Blaster Rifle, yes, option 2, pick Spare, no]
  expect: {Spare: in play, p1: {resources: 0}}

- name: not on a unique character
  p1: {play: [Hero = unique character], hand: [A350 Blaster Rifle], discard: [Spare = 24043], resources: 3}
  steps:
    - p1: play A350 Blaster Rifle
  expect: {next: p2}

- name: it outlives its host
  turn: p2
  p1: {play: [Hero = character (damage 9), Ally = character, A350 Blaster Rifle (on Hero)]}
  p2: {pool: [2RD]}
  steps:
    - p2: [resolve 2RD, pick Hero]
    - p1: yes
  expect: {A350 Blaster Rifle: on Ally}

- name: discarded for the limit, it is not another copy of itself
  p1:
    play: [Grunt = character, A = upgrade (on Grunt), B = upgrade (on Grunt), C = upgrade (on Grunt)]
    hand: [It = 24043]
    resources: 3
    replaced: true
  steps:
    - p1: [play It, pick It, yes, option 2]
  expect: {It: in discard, next: p2}

- name: a support that takes weapons like a character that is not unique counts
  p1: {play: [Hero = unique character, Fighter = 22078], hand: [A350 Blaster Rifle], discard: [Spare = 24043], resources: 3, replaced: true}
  steps:
    - p1: [play A350 Blaster Rifle, pick Fighter, yes, option 2, pick Spare, pick Hero]
  expect: {Spare: on Hero, p1: {resources: 0}}

- name: the second copy can go on a unique character
  p1: {play: [Grunt = character, Boss = unique character], hand: [A350 Blaster Rifle], discard: [Spare = 24043], resources: 3, replaced: true}
  steps:
    - p1: [play A350 Blaster Rifle, pick Grunt, yes, option 2, pick Spare, pick Boss]
  expect:
    Spare: on Boss
    p1: {resources: 0}
