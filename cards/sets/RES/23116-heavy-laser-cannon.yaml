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

- name: taken onto a character by Magna-Glove, it has no vehicle to trigger it
  p1: {play: [A = character die 2RD 1R 1R 1R 1R -, Glove = 12145 (on A)], pool: [Glove Sp1], resources: 3}
  p2: {play: [S = support vehicle, It = 23116 (on S)]}
  steps:
    - p1: resolve Glove Sp1
    - p2: pass
    - p1: activate A
  expect: {It: on A, next: p2}

- name: piloting the vehicle triggers it, for an opposing upgrade die
  luck: [Tank 1R, Big 1Sh]
  p1: {play: [A = character; Piloting, Tank = support vehicle die 1MD 2RD 3ID 1Sh 1R -, It = 23116 (on Tank)]}
  p2: {pool: [Big = upgrade 3MD]}
  steps:
    - p1: [activate A, yes, yes, pick Big 3MD]
  expect: {It: exhausted, p2: {pool: [Big 1Sh]}}
