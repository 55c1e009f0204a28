- name: a resource removes damage
  luck: [V 1R]
  p1: {play: [V = support vehicle die 1RD 2MD 1F 1Sh 1R -, Systems Gauge (on V)], resources: 1}
  p2: {pool: [2ID]}
  steps:
    - p1: [activate V, yes]
  expect: {p2: {pool: 0}, p1: {resources: 0}}

- name: it goes on a vehicle support
  p1: {play: [V = support vehicle, S = support], hand: [Systems Gauge], resources: 1}
  steps:
    - p1: [play Systems Gauge]
  expect: {Systems Gauge: on V}

- name: an opponent who activates its host gets you nothing
  turn: p2
  p1: {play: [A = character, Tank = vehicle support die 1R 1R 1R 1R 1R 1R, It = 08153 (on Tank)], resources: 1}
  p2: {hand: ["Trick = event cost 0; play: activate opponent.supports"], pool: [2RD]}
  steps:
    - p2: play Trick
  expect: {Tank: exhausted, next: p1}

- name: without a resource nothing is removed
  p1: {play: [Tank = support vehicle die 1R 1R 1R 1R 1R 1R, It = 08153 (on Tank)]}
  p2: {pool: [2ID]}
  steps:
    - p1: activate Tank
  expect: {p2: {pool: 1}, next: p2}
