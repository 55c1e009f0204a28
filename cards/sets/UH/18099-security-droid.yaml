- name: its damage lets a resource remove a damage die
  p1: {play: [Major = red character, Security Droid], resources: 1, pool: [Security Droid 2MD]}
  p2: {pool: [3RD, 1R]}
  steps:
    - p1: [resolve Security Droid 2MD, pick Pawn2, "yes"]
  expect: {p2: {pool: [1R]}, p1: {resources: 0}}

- name: its resource does not
  p1: {play: [Major = red character, Security Droid], pool: [Security Droid 1R]}
  p2: {pool: [3RD]}
  steps:
    - p1: resolve Security Droid 1R
  expect: {next: p2}

- name: with no resource left nothing is removed
  p1: {play: [It = 18099], pool: [It 2RD1], resources: 1}
  p2: {pool: [3MD]}
  steps:
    - p1: [resolve It 2RD1, pick Pawn2]
  expect: {Pawn2: damage 2, p2: {pool: [3MD]}, next: p2}
