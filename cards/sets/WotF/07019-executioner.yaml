- name: an enemy's defeat may roll its die in
  luck: [1R]
  p1: {play: [Executioner], pool: [1RD]}
  p2: {play: [A = character (damage 9), B = character]}
  steps:
    - p1: [resolve 1RD, pick A, yes]
  expect:
    p1: {pool: [Executioner 1R]}

- name: a friend's defeat does not
  p1: {play: [Executioner, A = character (damage 9)], pool: [1RD]}
  steps:
    - p1: [resolve 1RD, pick A]
  expect:
    p1: {pool: []}
    next: p2

- name: an exhausted one rolls in the die that just made the kill
  p1: {play: [It = 07019 (exhausted)], pool: [It 2MD]}
  p2: {play: [B = character (damage 9), C = character]}
  luck: [It 1R]
  steps:
    - p1: [resolve It 2MD, pick B, "yes"]
  expect: {It: exhausted, p1: {pool: [It 1R]}}

- name: an elite one rolls in a single die
  p1: {play: [It = 07019 (elite)], pool: [2RD]}
  p2: {play: [B = character (damage 9), C = character]}
  steps:
    - p1: [resolve 2RD, pick B, "yes"]
  expect: {p1: {pool: 1}}
