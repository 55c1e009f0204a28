- name: Rey flies it for a shield
  p1: {play: [Rey = 01038, Ship = 16046]}
  steps:
    - p1: [activate Rey, "yes", "yes", pick Rey]
  expect: {Ship: piloted, Rey: shields 1}

- name: a red pilot earns none
  p1: {play: ["A = red character; Piloting", Ship = 16046]}
  steps:
    - p1: [activate A, "yes"]
  expect: {Ship: piloted, next: p2}

- name: a second blue pilot earns a shield on the exhausted ship, and an opposing Rey cannot fly
  p1: {play: [Ship = 16046 (exhausted), Ace = blue character; Piloting (piloting Ship), Mine = 01038]}
  p2: {play: [Theirs = 01038, Jet = support vehicle die 1R 1R 1R 1R 1R 1R]}
  steps:
    - p1: [activate Mine, yes, yes, pick Ace]
    - p2: activate Theirs
  expect: {Ace: shields 1, Jet: ready, next: p1}
