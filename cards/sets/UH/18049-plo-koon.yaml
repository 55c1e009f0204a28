- name: a pilot's shield buys a cheaper vehicle
  p1: {play: [Plo Koon (shields 1), Ace = character pilot (shields 2), Major = red character (shields 1)], hand: [Ship = support vehicle cost 3, Hut = support cost 1], resources: 2}
  steps:
    - p1: use Plo Koon
    - offers: [pick Plo Koon, pick Ace]
    - p1: pick Ace
  expect: {Ace: shields 1, Ship: in play, p1: {resources: 0}}

- name: without a shield nothing is played
  p1: {play: [Plo Koon], hand: [Ship = support vehicle cost 1]}
  steps:
    - p1: use Plo Koon
  expect: {Ship: in hand}

- name: he flies a vehicle
  p1: {play: [Plo Koon, Tank = support vehicle die 1MD 2RD 1Sh 1R 3ID -]}
  steps:
    - p1: [activate Plo Koon, "yes"]
  expect: {Tank: exhausted piloted}

- name: another pilot can give the shield
  p1: {play: [It = 18049, A = character pilot (shields 1), B = character (shields 1)], hand: [V = support vehicle cost 1]}
  steps:
    - p1: use It
  expect: {A: shields 0, B: shields 1, V: in play}
