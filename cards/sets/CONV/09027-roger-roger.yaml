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
