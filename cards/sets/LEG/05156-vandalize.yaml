- name: a character die for each point of cost discards it
  p1: {hand: [Vandalize], resources: 1, pool: [character 1R, character 2RD, upgrade 1MD]}
  p2: {play: [P = character, Cart = support cost 2, Tank = support cost 3, Pin = upgrade cost 1 (on P), Axe = upgrade cost 3 (on P)]}
  steps:
    - p1: play Vandalize
    - offers: [pick Cart, pick Pin]
    - p1: pick Cart
  expect:
    Cart: in discard
    p1: {pool: [1MD]}

- name: a free card takes no dice
  source: its clarification
  p1: {hand: [Vandalize], resources: 1, pool: [character 1R]}
  p2: {play: [P = character, Pin = upgrade cost 0 (on P)]}
  steps:
    - p1: play Vandalize
  expect:
    Pin: in discard
    p1: {pool: 1}
