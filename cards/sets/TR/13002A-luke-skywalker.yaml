- name: trained and shielded he becomes a Jedi
  p1: {play: [Luke = 13002A (shields 3), 3x U = blue upgrade die 1RD 2RD 3MD 1Sh 1R - (on Luke)], resources: 2}
  steps:
    - p1: pass
    - p2: pass
    - p1: "yes"
  expect: {Luke: jedi health 15, p1: {resources: 2}}

- name: an upgrade without a die does not count
  p1: {play: [Luke = 13002A (shields 3), 2x U = blue upgrade die 1RD 2RD 3MD 1Sh 1R - (on Luke), V = blue upgrade (on Luke)], resources: 2}
  steps:
    - p1: pass
    - p2: pass
  expect: {Luke: apprentice, round: 2}

- name: he cannot pay with the resources of this upkeep
  p1: {play: [Luke = 13002A (shields 3), X = blue upgrade die 1RD 2RD 3RD 1Sh 1F - (on Luke), Y = blue upgrade die 1RD 2RD 3RD 1Sh 1F - (on Luke), Z = blue upgrade die 1RD 2RD 3RD 1Sh 1F - (on Luke)], resources: 1}
  steps:
    - p1: pass
    - p2: pass
  expect: {round: 2, Luke: apprentice, p1: {resources: 3}}
