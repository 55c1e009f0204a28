- name: pays to roll again
  p1: {pool: [It 1RD], resources: 1, play: [A = character, It = 03043 (on A)]}
  p2: {play: [B = character]}
  luck: [It 1Dc]
  steps:
    - p1: [resolve It 1RD, pick B, yes]
  expect:
    B: damage 1
    p1: {resources: 0, pool: [It 1Dc]}

- name: the new roll waits for a later action
  p1: {pool: [It 1RD], resources: 1, play: [A = character, It = 03043 (on A)]}
  p2: {play: [B = character]}
  luck: [It 1RD]
  steps:
    - p1: [resolve It 1RD, pick B, yes]
    - p2: [pass]
    - has: [resolve It 1RD]

- name: declined
  p1: {pool: [It 1RD], resources: 1, play: [A = character, It = 03043 (on A)]}
  p2: {play: [B = character]}
  steps:
    - p1: [resolve It 1RD, pick B, no]
  expect:
    p1: {resources: 1, pool: []}

- name: a die that cannot be rerolled cannot be kept
  p1: {play: [A = character, It = 03043 (on A), "Ban = support; ongoing: dice cannot be rerolled"], pool: [It 1Dr], resources: 1}
  steps:
    - p1: resolve It 1Dr
  expect:
    p1: {pool: [], resources: 1}
    next: p2

- name: a die that was not to be removed is not rerolled
  turn: p2
  p1: {play: [A = character, It = 03043 (on A)], pool: [It 1RD], resources: 1}
  p2: {play: [B = character], hand: [Vicious Rebuttal], resources: 1}
  steps:
    - p2: play Vicious Rebuttal
    - p1: [yes, pick B]
    - p2: no
    - has: [resolve It 1RD]

- name: nor is one that an opponent went on to resolve
  turn: p2
  p1: {play: [A = character, It = 03043 (on A)], pool: [It 1RD], resources: 1}
  p2: {play: [B = character], hand: [Vicious Rebuttal], resources: 1}
  steps:
    - p2: play Vicious Rebuttal
    - p1: [yes, pick B]
    - p2: [yes, pick A]
  expect:
    p1: {pool: [], resources: 1}
    next: p1

- name: with no resource the die leaves
  p1: {play: [A = character, Sling = 03043 (on A)], pool: [Sling 1RD]}
  steps:
    - p1: [resolve Sling 1RD, pick Pawn2]
  expect: {Pawn2: damage 1, p1: {pool: []}, next: p2}

- name: the launch edition lets it resolve again in the same action
  rules: ffg-launch
  p1: {play: [A = character, Sling = 03043 (on A)], pool: [Sling 1RD], resources: 1}
  luck: [Sling 1RD]
  steps:
    - p1: [resolve Sling 1RD, pick Pawn2, "yes"]
    - has: [resolve Sling 1RD]
