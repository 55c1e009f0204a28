- name: it goes on an opposing vehicle
  p1: {play: [A = character, Mine = support vehicle], hand: [Malfunction = 12116], resources: 1}
  p2: {play: [Foe = character, Ship = support vehicle, Hut = support]}
  steps:
    - p1: play Malfunction
  expect: {Malfunction: on Ship}

- name: the special wrecks it
  p1: {play: [A = character, Malfunction = 12116 (on Ship)], pool: [Malfunction Sp]}
  p2: {play: [Foe = character, Ship = support vehicle]}
  steps:
    - p1: resolve Malfunction Sp
  expect: {Ship: in discard, Malfunction: in discard}

- name: its die rolls with the vehicle, into the pool of whoever played it
  luck: [V 1R, It Sp]
  turn: p2
  p1: {play: [It = 12116 (on V)]}
  p2: {play: [V = support vehicle die 1MD 2MD 1Sh 1R 1F -]}
  steps:
    - p2: [activate V]
  expect: {p1: {pool: [It Sp]}, p2: {pool: [V 1R]}}
