- name: a training starts in play
  p1: {play: [Monk = blue character die 1R 1R 1R 1R 1R 1R, Major = red character, Path To Mastery], aside: [18094, Gun = upgrade]}
  p2: {play: [Foe = red character]}
  setup: true
  steps:
    - p1: done
    - p2: done
    - p1: pick p1
  expect: {Ataru Training: on Monk, Path To Mastery: in aside, p1: {resources: 1}}

- name: the word may stand anywhere in the title, but an event is left aside
  p1: {play: [Monk = blue character die 1R 1R 1R 1R 1R 1R, Path To Mastery], aside: [08069, 03131]}
  setup: true
  steps:
    - p1: done
    - p2: done
    - p1: pick p1
  expect: {Lightsaber Training Staff: on Monk, Lightsaber Training: in aside, p1: {resources: 2}}
