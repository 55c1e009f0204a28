- name: a life for two dice
  p1: {hand: [It = 09079], resources: 0, play: [A = character, B = character]}
  p2: {pool: [1MD, 2ID, 1R]}
  steps:
    - p1: [play It, pick A]
    - offers: [done, pick 1MD, pick 2ID]
    - p1: [pick 1MD, pick 2ID]
  expect:
    A: defeated
    p2: {pool: [1R]}

- name: only dice showing damage can go, and none need to
  p1: {play: [A = character, B = character], hand: [Honour = 09079]}
  p2: {pool: [+2RD, 1R]}
  steps:
    - p1: [play Honour, pick A]
    - offers: [pick +2RD, done]
    - p1: done
  expect: {A: defeated}

- name: a defeat that is replaced removes nothing
  p1: {play: [A = yellow character, B = character, Chance = 01137 (on A)], hand: [Honour = 09079]}
  p2: {pool: [2RD]}
  steps:
    - p1: [play Honour, pick A]
  expect: {A: not defeated, p2: {pool: [2RD]}, next: p2}
