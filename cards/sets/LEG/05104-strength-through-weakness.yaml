- name: four cards leave the chosen deck
  p1: {hand: [Strength Through Weakness], resources: 3}
  steps:
    - p1: play Strength Through Weakness
    - offers: [pick p1, pick p2]
    - p1: pick p2
  expect:
    p2: {deck: 6, discard: 4}
