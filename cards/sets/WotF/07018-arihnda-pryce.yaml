- name: with the battlefield the turned die may resolve for one more
  p1: {play: [Arihnda Pryce], pool: [Arihnda Pryce Sp, 2RD], battlefield: Field = battlefield}
  steps:
    - p1: [resolve Arihnda Pryce Sp, side 1R, yes]
  expect:
    p1: {resources: 2, pool: []}

- name: without it the die is only turned
  p1: {play: [Arihnda Pryce], pool: [Arihnda Pryce Sp, 2RD]}
  p2: {battlefield: Field = battlefield}
  steps:
    - p1: [resolve Arihnda Pryce Sp, side 1R]
  expect:
    p1: {resources: 0, pool: [1R]}
    next: p2

- name: a die turned to a modifier cannot be resolved
  p1: {play: [Arihnda Pryce, A = character die 1MD +2MD 1F 1Sh 1R -], pool: [Arihnda Pryce Sp, A 1R], battlefield: 01173}
  steps:
    - p1: [resolve Arihnda Pryce Sp, side +2MD]
  expect: {p1: {pool: [A +2MD]}}

- name: a special that she turns up is resolved
  p1: {play: [Arihnda Pryce, "A = character die 1MD 2MD 1F 1Sh 1R Sp; special: gain 2 resources"], pool: [Arihnda Pryce Sp, A 1R], battlefield: 01173}
  steps:
    - p1: [resolve Arihnda Pryce Sp, side Sp, "yes"]
  expect: {p1: {resources: 2, pool: []}}

- name: a die whose turn and then removal are replaced may still be resolved
  p1: {play: [It = 07018, A = character scoundrel die 1RD 2RD 3RD 1Sh 1R -, Pad = 14090 (on A)], pool: [It Sp, A 1R], battlefield: Field = battlefield}
  p2: {play: [Sith = blue character, Choke = 24015 (on Sith)]}
  steps:
    - p1: [resolve It Sp, side -]
    - p2: "yes"
    - p1: "yes"
  expect: {Pad: in discard, p1: {resources: 2, pool: []}, next: p2}
