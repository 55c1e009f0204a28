- name: droid dice are turned
  p1: {hand: [It = 09027], resources: 1, play: [A = red character], pool: [droid 2MD, 3MD]}
  steps:
    - p1: play It
    - offers: [done, pick 2MD]
    - p1: [pick 2MD, side 1R]
  expect:
    p1: {pool: [1R, 3MD]}

- name: it needs a red character
  p1: {hand: [It = 09027], resources: 1, pool: [droid 2MD]}
  steps:
    - p1: play It
  expect:
    next: p2

- name: a droid upgrade's die counts, but not an opponent's droid
  p1: {play: [Me = red character, Bot = upgrade droid die 1RD 2RD 3RD 1R 1F - (on Me)], hand: [It = 09027], pool: [Bot -, 1R], resources: 1}
  p2: {play: [Foe = character droid die 1RD 2RD 3RD 1R 1F -], pool: [Foe 3RD]}
  steps:
    - p1: play It
    - offers: [pick Bot -, done]
