- name: only droid dice are rerolled
  p1: {play: [It = 09021], pool: [droid 2MD, 3MD]}
  luck: [1R]
  steps:
    - p1: use It
    - offers: [done, pick 2MD]
    - p1: pick 2MD
  expect:
    p1: {pool: [1R, 3MD]}
