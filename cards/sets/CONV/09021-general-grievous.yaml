- name: only droid dice are rerolled
  p1: {play: [It = 09021], pool: [droid 2MD, 3MD]}
  luck: [1R]
  steps:
    - p1: use It
    - offers: [done, pick 2MD]
    - p1: pick 2MD
  expect:
    p1: {pool: [1R, 3MD]}

- name: a droid support's die is offered, and not a droid's upgrade or an opposing droid
  p1: {play: ["09021", D = character droid, U = upgrade die 1RD 2RD 3RD 1Sh 1R - (on D)], pool: [U 1RD, S = droid support 2RD]}
  p2: {pool: [E = droid character 1MD]}
  steps:
    - p1: use General Grievous
    - offers: [pick S 2RD, done]
