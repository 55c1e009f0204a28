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
