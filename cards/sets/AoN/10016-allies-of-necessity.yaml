- name: the game starts a card and two resources down
  p1: {play: [Allies of Necessity, A = character die 1R 1R 1R 1R 1R 1R]}
  setup: true
  settings: {setup_shields: 0}
  steps:
    - p1: done
    - p2: done
    - p1: pick p1
  expect: {p1: {hand: 4, resources: 0}, p2: {hand: 5, resources: 2}}

- name: with one resource, that one is lost
  p1: {play: [It = 10016, A = character die 1R 1R 1R 1R 1R 1R]}
  setup: true
  settings: {setup_shields: 0, starting_resources: 1}
  steps:
    - p1: done
    - p2: done
    - p1: pick p1
  expect: {p1: {hand: 4, resources: 0}}

- name: with four resources, two are kept
  p1: {play: [It = 20295, A = character die 1R 1R 1R 1R 1R 1R]}
  setup: true
  settings: {setup_shields: 0, starting_resources: 4}
  steps:
    - p1: done
    - p2: done
    - p1: pick p1
  expect: {p1: {hand: 4, resources: 2}}
