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
