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

- name: your own short deck can be emptied
  p1: {hand: [It = 05104], resources: 3, deck: [A = event, B = event]}
  steps:
    - p1: [play It, pick p1]
  expect: {p1: {deck: 0}, p2: {deck: 10}}
