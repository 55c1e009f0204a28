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

- name: the reprint heals two after the first round, and an opposing character too
  round: 2
  p1: {hand: [It = 17037], resources: 1}
  p2: {play: [R = red character (damage 5)]}
  steps:
    - p1: play It
  expect: {R: damage 3}

- name: the reprint heals all of three damage in the first round
  p1: {play: [A = red character (damage 3), B = blue character (damage 4)], hand: [It = 20037], resources: 1}
  steps:
    - p1: play It
  expect: {A: damage 0, B: damage 4}

- name: only a red character is healed
  p1: {play: [A = blue character (damage 5), B = red character (damage 5)], hand: [07077], resources: 1}
  round: 3
  steps:
    - p1: play First Aid
  expect: {A: damage 5, B: damage 3}
