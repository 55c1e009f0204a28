- name: a melee roll turns another die to ranged
  luck: [1MD]
  p1: {play: [Hero = character die 1MD 2RD 3ID 1Sh 1R -], hand: [Unconventional Form], resources: 1, pool: [2Sh]}
  steps:
    - p1: play Unconventional Form
    - p2: pass
    - p1: [activate Hero, yes]
  expect: {Unconventional Form: exhausted shields 1, p1: {pool: [Hero 1MD, 1RD]}}

- name: another roll does not
  luck: [3ID]
  p1: {play: [Hero = character die 1MD 2RD 3ID 1Sh 1R -, Unconventional Form (shields 2)], pool: [2Sh]}
  steps:
    - p1: activate Hero
  expect: {next: p2}

- name: with no shield left it cannot be used
  p1: {play: [A = character die 1MD 1MD 1MD 1MD 1MD 1MD, It = 24086], pool: [1R]}
  steps:
    - p1: activate A
  expect: {It: ready, next: p2}
