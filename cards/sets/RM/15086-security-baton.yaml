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

- name: a resource side also strips a shield, but not one of yours
  p1: {play: [A = character (shields 1), Security Baton (on A)], pool: [Security Baton 1R]}
  p2: {play: [B = character (shields 2)]}
  steps:
    - p1: [resolve Security Baton 1R, "yes"]
  expect: {A: shields 1, B: shields 1, p1: {resources: 1}}

- name: an opponent who resolves it strips no shield
  p1: {play: [A = character (shields 2), Security Baton (on A)], pool: [Security Baton 1R]}
  p2: {play: [B = character (shields 2)], hand: ["E = event cost 0; play: resolve one of opponent.pool"]}
  turn: p2
  steps:
    - p2: play E
  expect: {A: shields 2, B: shields 2, next: p1}
