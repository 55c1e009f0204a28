- name: four cards leave the chosen deck
  p1: {hand: [Strength Through Weakness], resources: 3}
  steps:
    - p1: play Strength Through Weakness
    - offers: [pick p1, pick p2]
    - p1: pick p2
  expect:
    p2: {deck: 6, discard: 4}

- name: an empty deck cannot be chosen while another has cards
  p1: {hand: [Strength Through Weakness], resources: 3}
  p2: {deck: []}
  steps:
    - p1: play Strength Through Weakness
  expect:
    p1: {deck: 6}
