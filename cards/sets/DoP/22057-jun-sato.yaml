- name: he forces an opposing ship to activate, and follows it
  p1: {play: [Jun Sato]}
  p2: {play: [Hulk = support capital-ship die 2RD 2RD 2RD 2RD 2RD 2RD, Jet = support vehicle die 1R 1R 1R 1R 1R 1R]}
  steps:
    - p1: [use Jun Sato, pick Jun Sato, yes]
  expect:
    Jun Sato: exhausted shields 1
    p2: {pool: [Hulk 2RD]}

- name: with no ship to choose, no shield is given
  source: Rules Reference, part 8, Choose - target
  p1: {play: [Jun Sato]}
  steps:
    - p1: use Jun Sato
  expect:
    Jun Sato: ready shields 0
    next: p2

- name: an exhausted ship is enough for the shield
  p1: {play: [Jun Sato, Hulk = support capital-ship die 2RD 2RD 2RD 2RD 2RD 2RD (exhausted)]}
  steps:
    - p1: [use Jun Sato, pick Jun Sato]
  expect:
    Jun Sato: ready shields 1
