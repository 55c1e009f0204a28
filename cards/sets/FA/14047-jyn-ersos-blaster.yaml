- name: it goes on a red character and does one thing, which can be to activate one of your characters
  p1: {play: [A = red character, B = blue character], hand: [Gun = 14047], resources: 3}
  steps:
    - p1: [play Gun, option 3]
    - offers: [pick A, pick B]
    - p1: pick A
  expect: {Gun: on A, A: exhausted, next: p2}

- name: on Jyn the second choice follows the first result
  source: Clarifications, Jyn Erso's Blaster
  script: |
    card X1 "Jyn Erso"
      red character
      health 10
  p1: {play: [Jyn = X1], hand: [Gun = 14047], resources: 3}
  luck: [2ID]
  steps:
    - p1: [play Gun, option 1]
    - expect: {p1: {pool: [Gun 2ID]}}
    - offers: [option 2, option 3]
    - p1: option 2
  expect: {Pawn2: damage 2, next: p2}

- name: discarded at once for the upgrade limit, it is not on Jyn
  p1:
    play: [Jyn = 14042, U = upgrade (on Jyn), V = upgrade (on Jyn), W = upgrade (on Jyn)]
    hand: [It = 14047]
    pool: [1R]
    resources: 3
  steps:
    - p1: [play It, done, pick It, option 2]
  expect: {Jyn: ready, p1: {resources: 1}, next: p2}

- name: with two dice it rolls only one
  p1: {play: [A = red character, "Forge = support; after any card upgrade is played by you: promote that"], hand: [It = 14047], resources: 4}
  steps:
    - p1: [play It, ability Forge, option 1]
  expect: {It: dice 2, p1: {pool: 1}}

- name: it can resolve a die instead
  p1: {play: [A = red character], hand: [14047], resources: 3, pool: [2R]}
  steps:
    - p1: [play Jyn Erso's Blaster, option 2]
  expect: {p1: {resources: 2, pool: []}, next: p2}
