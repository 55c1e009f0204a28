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

- name: he follows a ship that an opponent activates, but not another vehicle
  turn: p2
  p1: {play: [It = 22057]}
  p2: {play: [Ship = support capital-ship die 1R 1R 1R 1R 1R 1R, Jet = support vehicle die 1F 1F 1F 1F 1F 1F]}
  luck: [It 2ID]
  steps:
    - p2: activate Jet
    - p1: pass
    - p2: activate Ship
    - p1: yes
  expect: {It: exhausted, p1: {pool: [It 2ID]}, next: p1}
