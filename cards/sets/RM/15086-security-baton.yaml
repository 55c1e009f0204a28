- name: its die may be rerolled once on the way in
  p1: {play: [A = character die 1RD 2RD 3RD 1Sh 1R -, It = 15086 (on A)]}
  luck: [A 1R, It -, It 2MD]
  steps:
    - p1: [activate A, "yes"]
  expect: {p1: {pool: [A 1R, It 2MD]}, next: p2, It: Redeploy}

- name: a shield goes before the blow
  p1: {play: [A = character (shields 1), It = 15086 (on A)], pool: [It 2MD]}
  p2: {play: [Foe = character (shields 1)]}
  steps:
    - p1: [resolve It 2MD, "yes", pick Foe]
  expect: {Foe: damage 2}
