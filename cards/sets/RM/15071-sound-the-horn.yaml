- name: the third trap lets four wounded Ewoks join
  p1: {play: [A = character, It = 15071 (resources 2)], hand: [Snare = support trap], resources: 3}
  steps:
    - lacks: [use It]
    - p1: [play Snare]
    - p2: [pass]
    - p1: [use It]
  expect: {p1: {resources: 0, play: 6, aside: [It]}, Ewok Warrior: damage 3, Ewok Warrior/4: damage 3}
- name: an opponent's trap adds nothing, and two resources to spend are too few
  turn: p2
  p1: {play: [A = character, It = 15071 (resources 3)], resources: 2}
  p2: {hand: [Snare = support trap]}
  steps:
    - p2: [play Snare]
    - expect: {It: resources 3}
    - lacks: [use It]
