- name: its focus turns the host's side's dice, not yours
  p1: {play: [Weak Mind (on Foe)], pool: [Weak Mind 1F, 2R]}
  p2: {play: [Foe = character], pool: [3RD]}
  steps:
    - p1: resolve Weak Mind 1F
    - offers: [pick 3RD, done]
    - p1: [pick 3RD, side 1R]
  expect:
    p2: {pool: [1R]}

- name: it needs a blue character
  p1: {hand: [Weak Mind], resources: 0}
  steps:
    - lacks: [play Weak Mind]
