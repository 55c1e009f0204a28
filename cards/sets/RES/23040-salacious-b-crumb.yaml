- name: a pair gains and stings
  p1: {play: [Crumb = 23040], pool: [1Sh, 2Sh]}
  steps:
    - p1: [activate Crumb, "yes", "yes"]
  expect: {p1: {resources: 1}, Pawn2: damage 1}

- name: with Jabba the damage is aimed
  p1: {play: [Crumb = 23040, Jabba = 01020], pool: [1Sh, 2Sh]}
  p2: {play: [B = character, C = character]}
  steps:
    - p1: [activate Crumb, "yes", "yes", pick C]
  expect: {C: damage 1}

- name: no pair does nothing
  p1: {play: [Crumb = 23040], pool: [1Sh, 1R]}
  steps:
    - p1: activate Crumb
  expect: {next: p2}

- name: refusing the resource forgoes the damage
  p1: {play: [Crumb = 23040], pool: [1R, 2R]}
  steps:
    - p1: [activate Crumb, "no"]
  expect: {Pawn2: damage 0, next: p2}

- name: two blanks are a pair, and the damage can be refused
  p1: {play: [Crumb = 23040], pool: ["-", "-"]}
  steps:
    - p1: [activate Crumb, "yes", "no"]
  expect: {p1: {resources: 1}, Pawn2: damage 0}

- name: two sides without a symbol are no pair
  p1: {play: [Crumb = 23040], pool: ["+1*", "+2*"]}
  steps:
    - p1: activate Crumb
  expect: {p1: {resources: 0}, next: p2}
