- name: it heals a red character by four in the first round
  p1: {hand: [First Aid], resources: 1, play: [Rex = red character (damage 5), Monk = blue character (damage 5)]}
  p2: {play: [Foe = red character (damage 1)]}
  steps:
    - p1: play First Aid
    - offers: [pick Rex, pick Foe]
    - p1: pick Rex
  expect: {Rex: damage 1}

- name: later it heals two
  p1: {hand: [First Aid], resources: 1, play: [Rex = red character (damage 5)]}
  round: 2
  steps:
    - p1: play First Aid
  expect: {Rex: damage 3}
