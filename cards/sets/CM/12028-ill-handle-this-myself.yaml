- name: a lone character turns and resolves
  p1: {play: [A = character die 1RD 2RD 3RD 1Sh 1R -], pool: [A 1RD, upgrade 2MD], hand: [It = 12028], resources: 1}
  steps:
    - p1: [play It, side 1R, "yes"]
  expect: {p1: {resources: 1}}

- name: a pair only turns
  p1: {play: [A = character die 1RD 2RD 3RD 1Sh 1R -, B = character], pool: [A 1RD], hand: [It = 12028], resources: 1}
  steps:
    - p1: [play It, side 1R]
  expect: {p1: {pool: [A 1R]}, next: p2}

- name: a die whose turn and then removal are replaced may still be resolved
  p1: {play: [A = character scoundrel die 1RD 2RD 3RD 1Sh 1R -, Pad = 14090 (on A)], pool: [A 1R], hand: [It = 12028], resources: 1}
  p2: {play: [Sith = blue character, Choke = 24015 (on Sith)]}
  steps:
    - p1: [play It, side -]
    - p2: "yes"
    - p1: "yes"
  expect: {Pad: in discard, p1: {resources: 1, pool: []}, next: p2}

- name: a modifier is turned to but cannot be resolved alone
  p1: {play: [A = character die 1RD +2RD 3MD 1Sh 1R -], pool: [A 1R], hand: [It = 12028], resources: 1}
  steps:
    - p1: [play It, side +2RD]
  expect: {p1: {pool: [A +2RD]}, next: p2}
