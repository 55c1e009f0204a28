- name: the special turns a die of yours to a harmless side
  p1: {play: [Hero = character, Datapad (on Hero)], pool: [Datapad Sp, 2MD, 3MD]}
  p2: {pool: [2RD]}
  steps:
    - p1: resolve Datapad Sp
    - offers: [pick Datapad Sp, pick 2MD, pick 3MD]
    - p1: pick 2MD
    - offers: [side 1Sh, side 1R, side -]
    - p1: side 1R
  expect:
    p1: {pool: [1R, 3MD]}

- name: indirect damage is damage too
  source: Rules Reference, part 8, Showing
  p1: {play: [A = character die 1MD 2RD 2ID 1Sh 1R -, It = 01062 (on A)], pool: [It Sp, A -]}
  steps:
    - p1: [resolve It Sp, pick A -]
    - offers: [side 1Sh, side 1R]
