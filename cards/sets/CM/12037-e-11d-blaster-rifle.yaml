- name: a common host refunds one
  p1: {hand: [It = 12037], resources: 3}
  steps:
    - p1: [play It, "yes"]
  expect: {p1: {resources: 1}, It: not Redeploy}

- name: a unique elite refunds none but redeploys it
  p1: {play: [A = unique character die 1RD 2RD 3RD 1Sh 1R - (elite)], hand: [It = 12037], resources: 3}
  steps:
    - p1: [play It]
  expect: {p1: {resources: 0}, It: Redeploy, next: p2}

- name: a support that takes it as a non-unique character refunds one
  p1: {play: [A = character, Fighter = 22078], hand: [It = 12037], resources: 3}
  steps:
    - p1: [play It, pick Fighter, "yes"]
  expect: {p1: {resources: 1}}

- name: a host that an upgrade makes elite redeploys it
  turn: p2
  p1: {play: [A = character die 1RD 2RD 3MD 1Sh 1R - (damage 9), B = character, Drill = 02125 (on A), It = 12037 (on A)]}
  p2: {pool: [2RD]}
  steps:
    - p2: [resolve 2RD, pick A]
    - p1: "yes"
  expect: {It: on B}

- name: a host that is not elite loses it on defeat
  p1: {play: [A = character (damage 9), B = character die 1RD 2RD 3RD 1Sh 1R - (elite), It = 12037 (on A)]}
  p2: {pool: [1RD]}
  turn: p2
  steps:
    - p2: [resolve 1RD, pick A]
  expect: {It: in discard, next: p1}
