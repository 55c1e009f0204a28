- name: two droid dice come with it, and their special works
  p1: {play: [A = character (damage 2), Ship = 15057]}
  luck: [Ship 2RD, Medical Droid Sp, Medical Droid 1R]
  steps:
    - p1: activate Ship
    - p2: pass
    - p1: [resolve Medical Droid Sp, pick A]
  expect: {A: damage 1, p1: {pool: [Ship 2RD, Medical Droid 1R]}}
