- name: one die goes of each type that you lead in
  p1: {hand: [Crushing Advantage], resources: 2, pool: [character 1R, character 2R, support 1R, support 2R, upgrade 1R, upgrade 2R]}
  p2: {pool: [character 1RD, support 2RD, upgrade 3RD]}
  steps:
    - p1: play Crushing Advantage
  expect: {p2: {pool: []}}

- name: a big lead removes one die only, and a tie none
  source: Rules Reference, clarification of Crushing Advantage
  p1: {hand: [Crushing Advantage], resources: 2, pool: [character 1R, character 2R, character 3R, support 1R, upgrade 1R]}
  p2: {pool: [character 1RD, character 1MD, support 2RD, upgrade 3RD]}
  steps:
    - p1: [play Crushing Advantage, pick 1RD]
  expect: {p2: {pool: [1MD, 2RD, 3RD]}}

- name: an opponent who can lose a die goes ahead of one who cannot
  p1: {hand: [Crushing Advantage], resources: 2, pool: [red character 1R, red character 1F]}
  p2: {pool: [red character 1MD, red character 2MD]}
  p3: {pool: [red character 1RD]}
  steps:
    - p1: play Crushing Advantage
  expect: {p2: {pool: 2}, p3: {pool: 0}}

- name: your dice are compared with the chosen opponent's alone
  p1: {hand: [Crushing Advantage], resources: 2, pool: [character 1R, character 1F, support 1R, support 1F]}
  p2: {pool: [character 1MD, character 2MD, support 3MD]}
  p3: {pool: [character 1RD]}
  p4: {}
  steps:
    - p1: play Crushing Advantage
    - offers: [pick p2, pick p3]
    - p1: pick p3
  expect: {p2: {pool: 3}, p3: {pool: 0}}
