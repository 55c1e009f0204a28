- name: only droid and vehicle dice
  p1: {hand: [It = 09165], resources: 0}
  p2: {pool: [droid 1MD, vehicle 2MD, 3MD]}
  steps:
    - p1: play It
    - offers: [pick 1MD, pick 2MD]
    - p1: pick 2MD
  expect:
    p2: {pool: 2}
