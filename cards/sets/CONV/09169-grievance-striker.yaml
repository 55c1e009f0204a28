- name: on Grievous it deals one
  p1: {hand: [Grievance Striker], resources: 2, play: [General Grievous = character]}
  steps:
    - p1: [play Grievance Striker, yes, pick Pawn2]
  expect: {Pawn2: damage 1, Grievance Striker: Redeploy}

- name: on Obi-Wan too
  p1: {hand: [Grievance Striker], resources: 2, play: [Obi-Wan Kenobi = character]}
  steps:
    - p1: [play Grievance Striker, yes, pick Pawn2]
  expect: {Pawn2: damage 1}

- name: on others it does not
  p1: {hand: [Grievance Striker], resources: 2}
  steps:
    - p1: play Grievance Striker
  expect: {next: p2}

- name: redeployed to Obi-Wan, it deals nothing
  p1: {play: [A = character (damage 9), Obi-Wan Kenobi = character, It = 09169 (on A)]}
  p2: {pool: [1RD]}
  turn: p2
  steps:
    - p2: [resolve 1RD, pick A]
    - p1: "yes"
  expect: {It: on Obi-Wan Kenobi, Pawn2: damage 0, next: p1}

- name: it strikes when played on any Obi-Wan Kenobi
  p1: {play: [Obi = 02037], hand: [It = 09169], resources: 2}
  steps:
    - p1: [play It, yes, pick Pawn2]
  expect:
    Pawn2: damage 1
