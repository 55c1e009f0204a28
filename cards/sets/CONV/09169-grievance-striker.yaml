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
