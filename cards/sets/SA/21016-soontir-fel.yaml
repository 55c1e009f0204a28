- name: the vehicle's die gives shields
  p1: {play: [Soontir Fel, Tank = support vehicle die 1MD 2RD 1Sh 1R 3ID -]}
  luck: [Tank 2RD]
  steps:
    - p1: [activate Soontir Fel, "yes", option 1, pick Soontir Fel]
  expect: {Soontir Fel: shields 2}

- name: or strips as many as there are
  p1: {play: [Soontir Fel, Tank = support vehicle die 1MD 2RD 1Sh 1R 3ID -]}
  p2: {play: [Foe = red character (shields 1)]}
  luck: [Tank 2RD]
  steps:
    - p1: [activate Soontir Fel, "yes", option 2]
  expect: {Foe: shields 0}

- name: an exhausted vehicle's die in the pool counts, and its mod's does not
  p1: {play: [Soontir Fel, Tank = support vehicle die 1MD 2RD 1Sh 1R 3ID - (exhausted), Mod = upgrade mod die 1R 1R 1R 1R 1R 1R (on Tank)], pool: [Tank 3ID, Mod 1R]}
  steps:
    - p1: [activate Soontir Fel, "yes", option 1, pick Soontir Fel]
  expect: {Soontir Fel: shields 3}
