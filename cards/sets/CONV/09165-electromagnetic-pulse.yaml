- name: only droid and vehicle dice
  p1: {hand: [It = 09165], resources: 0}
  p2: {pool: [droid 1MD, vehicle 2MD, 3MD]}
  steps:
    - p1: play It
    - offers: [pick 1MD, pick 2MD]
    - p1: pick 2MD
  expect:
    p2: {pool: 2}

- name: a vehicle upgrade's die counts, and a droid's weapon does not
  p1: {hand: [Electromagnetic Pulse]}
  p2: {play: [B = droid character, Bike = 05064 (on B), Gun = weapon upgrade die 1RD 2RD 3MD 1Sh 1R - (on B)], pool: [Bike 1R, Gun 2RD]}
  steps:
    - p1: play Electromagnetic Pulse
  expect: {p2: {pool: [Gun 2RD]}}
