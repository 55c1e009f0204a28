- name: a red character gives two more actions
  p1: {play: [A = red character], hand: [Tactical Mastery], resources: 1, pool: [1R, 1Dr]}
  steps:
    - p1: [play Tactical Mastery, resolve 1R, resolve 1Dr]
  expect:
    p1: {resources: 1, pool: []}
    next: p2

- name: an opponent's red character gives none
  p1: {hand: [Tactical Mastery], resources: 1}
  p2: {play: [Foe = red character]}
  steps:
    - p1: play Tactical Mastery
  expect:
    next: p2

- name: an opposing Red character cannot be spotted
  p1: {play: [A = blue character], hand: [It = 01074], resources: 1}
  p2: {play: [F = red character]}
  steps:
    - p1: play It
  expect:
    next: p2
