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

- name: one of your own dice can be chosen, and the opponent resolves it
  p1: {play: [A = blue character], hand: [Reward = 23008], pool: [3R], resources: 1}
  steps:
    - p1: [play Reward, pick Pawn2]
  expect: {Pawn2: damage 3, p1: {pool: [], resources: 0}, p2: {resources: 3}}

- name: a special has no value, whatever it deals
  p1: {play: [A = blue character], hand: [Reward = 23008], resources: 1}
  p2: {play: [Bazine = 03016], pool: [Bazine Sp]}
  steps:
    - p1: play Reward
    - p2: pick A
  expect: {A: damage 3, Bazine: damage 0, next: p2}

- name: blocked damage comes back in full
  p1: {play: [A = blue character (shields 2)], hand: [Reward = 23008], resources: 1}
  p2: {pool: [3RD]}
  steps:
    - p1: play Reward
    - p2: pick A
    - p1: pick Pawn2
  expect: {A: damage 1, Pawn2: damage 3}
