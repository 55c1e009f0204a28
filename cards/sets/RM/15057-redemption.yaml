- name: two droid dice come with it, and their special works
  p1: {play: [A = character (damage 2), Ship = 15057]}
  luck: [Ship 2RD, Medical Droid Sp, Medical Droid 1R]
  steps:
    - p1: activate Ship
    - p2: pass
    - p1: [resolve Medical Droid Sp, pick A]
  expect: {A: damage 1, p1: {pool: [Ship 2RD, Medical Droid 1R]}}

- name: a second activation brings two more dice
  p1: {play: [A = character, It = 15057], hand: ["Again = event cost 0; play: ready supports"]}
  p2: {claimed: true}
  steps:
    - p1: [activate It, play Again, activate It]
  expect:
    p1: {pool: 5}
