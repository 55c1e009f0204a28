- name: two character dice removed together deal one
  p1: {play: [Retribution], pool: [character 2RD, character 3RD]}
  p2: {hand: ["Sweep = event cost 0; play: remove dice"]}
  turn: p2
  steps:
    - p2: play Sweep
    - p1: [yes, pick Pawn2]
  expect: {Pawn2: damage 1, next: p1}

- name: an upgrade die deals none
  p1: {play: [Retribution], pool: [upgrade 2RD]}
  p2: {hand: ["Sweep = event cost 0; play: remove dice"]}
  turn: p2
  steps:
    - p2: play Sweep
  expect: {next: p1}

- name: nor does your own removal
  p1: {play: [Retribution], pool: [character 2RD], hand: ["Sweep = event cost 0; play: remove dice"]}
  steps:
    - p1: play Sweep
  expect: {next: p2}

- name: two dice removed at once deal one
  p1: {play: ["S = support; action: remove opponent.pool"]}
  p2: {play: [It = 08054, B = character die 1MD 2RD 2ID 1Sh 1R - (elite)], pool: [B 1R, B 2RD]}
  steps:
    - p1: use S
    - p2: ["yes", pick Pawn1]
  expect: {Pawn1: damage 1, next: p2}
