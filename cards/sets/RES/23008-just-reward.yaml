- name: the opponent resolves for free, and the value comes back as damage
  p1: {play: [A = blue character], hand: [Reward = 23008], resources: 1}
  p2: {pool: [3R1, 4RD]}
  steps:
    - p1: [play Reward, pick Pawn2]
  expect: {Pawn2: damage 3, p2: {resources: 3, pool: [4RD]}}

- name: it needs a Blue character
  p1: {hand: [Reward = 23008], resources: 1}
  p2: {pool: [1R]}
  steps:
    - lacks: [play Reward]
