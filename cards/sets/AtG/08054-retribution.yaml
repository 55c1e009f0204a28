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
