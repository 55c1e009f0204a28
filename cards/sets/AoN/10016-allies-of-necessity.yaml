- name: the game starts a card and two resources down
  p1: {play: [Allies of Necessity, A = character die 1R 1R 1R 1R 1R 1R]}
  setup: true
  settings: {setup_shields: 0}
  steps:
    - p1: done
    - p2: done
    - p1: pick p1
  expect: {p1: {hand: 4, resources: 0}, p2: {hand: 5, resources: 2}}
