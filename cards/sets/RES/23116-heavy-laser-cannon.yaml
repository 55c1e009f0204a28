- name: activating rerolls a vehicle or upgrade die
  p1: {play: [Tank = support vehicle die 1RD 2RD 3RD 1Sh 1R -], hand: [Cannon = 23116], resources: 2}
  p2: {pool: [character 2MD]}
  luck: [Tank -, Cannon 1Sh, Tank 3RD]
  steps:
    - p1: play Cannon
    - p2: pass
    - p1: [activate Tank, "yes"]
    - offers: [pick Tank -, pick Cannon 1Sh]
    - p1: pick Tank -
  expect: {p1: {pool: [Tank 3RD, Cannon 1Sh]}, Cannon: exhausted}
