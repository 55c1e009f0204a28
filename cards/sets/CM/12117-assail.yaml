- name: a piloted vehicle removes a die
  p1: {play: [Jet = support vehicle, A = character (piloting Jet)], hand: [Assail], resources: 1}
  p2: {pool: [1R]}
  steps:
    - p1: play Assail
  expect: {p2: {pool: []}, next: p1 extra}

- name: an empty vehicle does not
  p1: {play: [Jet = support vehicle], hand: [Assail], resources: 1}
  p2: {pool: [1R]}
  steps:
    - p1: play Assail
  expect: {p2: {pool: [1R]}}

- name: the reprint does not spot an opponent's piloted vehicle
  p1: {play: [A = character, Mine = support vehicle], hand: [It = 20155], resources: 1}
  p2: {play: [V = support vehicle, B = character (piloting V)], pool: [2RD]}
  steps:
    - p1: [play It]
  expect: {p2: {pool: [2RD]}, next: p1 extra}
