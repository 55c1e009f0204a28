- name: her defeat readies a vehicle
  turn: p2
  p1: {play: [Holdo = 11075 (damage 1), A = character, Ship = support vehicle (exhausted)]}
  p2: {pool: [12RD]}
  steps:
    - p2: [resolve 12RD, pick Holdo]
    - p1: "yes"
  expect: {Ship: ready}

- name: the special pays
  p1: {play: [Holdo = 11075], pool: [Holdo Sp]}
  steps:
    - p1: [resolve Holdo Sp, option 1]
  expect: {p1: {resources: 1}}

- name: or cheapens a vehicle
  p1: {play: [Holdo = 11075], pool: [Holdo Sp], hand: [Ship = support vehicle cost 3], resources: 1}
  steps:
    - p1: [resolve Holdo Sp, option 2]
  expect: {Ship: in play, p1: {resources: 0}}

- name: her defeat may ready an opponent's vehicle
  p1: {play: [11075 (damage 8), A = character, Car = support vehicle (exhausted)]}
  p2: {play: [Van = support vehicle (exhausted)], pool: [2MD]}
  turn: p2
  steps:
    - p2: [resolve 2MD, pick Amilyn Holdo]
    - p1: "yes"
    - offers: [pick Car, pick Van]
