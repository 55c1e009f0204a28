- name: its host guards
  p1: {play: [A = character die 1MD 2RD 2ID 1Sh 1R -, Bodyguard (on A)]}
  p2: {pool: [2RD]}
  steps:
    - p1: [activate A, pick 2RD]
  expect:
    A: damage 2
    p2: {pool: []}

- name: a unique character cannot take it
  p1: {play: [A = unique character], hand: [Bodyguard], resources: 1}
  steps:
    - lacks: [play Bodyguard]

- name: a unique character that it is moved to guards too
  p1: {play: [A = blue character, B = unique character, Bodyguard (on A)], hand: ["03099"], resources: 1}
  p2: {pool: [2ID]}
  steps:
    - p1: [play Bestow, pick B]
    - p2: pass
    - p1: [activate B, pick 2ID]
  expect: {B: damage 2, p2: {pool: []}}
