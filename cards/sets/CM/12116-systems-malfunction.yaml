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
