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
