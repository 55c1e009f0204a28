- name: its trooper mills by a character die, which stays
  p1: {play: [Stealthy (on Pawn1)], pool: [Stealthy Sp, character 3RD, support 2R]}
  steps:
    - p1: [resolve Stealthy Sp, pick p2]
  expect:
    Pawn1: trooper
    p2: {deck: 7}
    p1: {pool: 2}

- name: an empty deck cannot be chosen while another has cards
  p1: {play: [A = character die 1RD 2RD 3MD 1Sh 1R -, It = 07105 (on A)], pool: [A 2RD, It Sp]}
  p2: {deck: []}
  steps:
    - p1: resolve It Sp
  expect: {p1: {deck: 8}, next: p2}

- name: any of your character dice will do, and your own deck
  p1: {play: [Pawn1 = character, Stealthy (on Pawn1)], pool: [Stealthy Sp, character +3RD, support 2RD]}
  steps:
    - p1: [resolve Stealthy Sp, pick p1]
  expect: {p1: {deck: 7}}
