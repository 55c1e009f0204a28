- name: as many dice as its value
  p1: {hand: [It = 02103], pool: [blue 2MD, red 3MD, blue 1RD], play: [A = character]}
  p2: {pool: [2RD, 1R, 1Sh], play: [B = character]}
  steps:
    - p1: [play It, pick 2RD, pick 1R]
  expect:
    p2: {pool: [1Sh]}
    p1: {pool: [3MD, 1RD]}

- name: a modifier pays, and all the dice are one opponent's
  p1: {hand: [It = 02103], pool: [blue +2MD]}
  p2: {pool: [2RD]}
  p3: {pool: [3RD]}
  steps:
    - p1: [play It, pick p3]
  expect: {p1: {pool: []}, p2: {pool: [2RD]}, p3: {pool: []}, next: p2}

- name: a die that Resilience keeps is not one of those removed
  p1: {hand: [It = 02103], pool: [blue 2MD]}
  p2: {play: [Jango = 23031 (elite)], pool: [Jango 3RD, Jango 2MD, 1R]}
  steps:
    - p1: [play It, pick Jango 3RD]
  expect: {p2: {pool: [Jango 2MD]}}
