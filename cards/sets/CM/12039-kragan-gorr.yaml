- name: he rouses a pirate and robs a harmless opponent
  p1: {play: [It = 12039, A = character pirate die 1RD 2RD 3RD 1Sh 1R -, B = character die 1RD 2RD 3RD 1Sh 1R -]}
  p2: {play: [Foe = character (exhausted)], resources: 2, pool: [1R]}
  steps:
    - p1: [activate It, "yes", "yes"]
  expect: {A: exhausted, p1: {resources: 1}, p2: {resources: 1}}

- name: a damage die deters him
  p1: {play: [It = 12039]}
  p2: {play: [Foe = character (exhausted)], resources: 2, pool: [1ID]}
  steps:
    - p1: [activate It]
  expect: {next: p2}

- name: he robs only an opponent who meets both conditions, with no pirate to rouse
  p1: {play: [It = 12039]}
  p2: {play: [A = character (exhausted)], pool: [+2RD], resources: 2}
  p3: {play: [B = character], resources: 2}
  p4: {play: [C = character (exhausted)], resources: 2}
  steps:
    - p1: [activate It, "yes"]
  expect: {p1: {resources: 1}, p2: {resources: 2}, p3: {resources: 2}, p4: {resources: 1}}
