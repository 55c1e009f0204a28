- name: wounded, it rerolls and removes
  p1: {play: [Wookiee = 12092 (damage 6)]}
  p2: {pool: [2RD]}
  steps:
    - p1: [activate Wookiee, "yes", "yes"]
  expect: {p2: {pool: 0}}

- name: healthier, it only rerolls
  luck: [1R]
  p1: {play: [Wookiee = 12092 (damage 5)]}
  p2: {pool: [2RD]}
  steps:
    - p1: [activate Wookiee, "yes"]
  expect: {p2: {pool: [1R]}, next: p2}

- name: declining the reroll ends it
  p1: {play: [Wookiee = 12092 (damage 6)]}
  p2: {pool: [2RD]}
  steps:
    - p1: [activate Wookiee, "no"]
  expect: {next: p2}

- name: Wookiee Rage makes one damage enough
  p1: {play: [Wookiee = 12092 (damage 1)], hand: [Rage = 12103]}
  p2: {pool: [2RD]}
  steps:
    - p1: [play Rage, activate Wookiee, "yes", "yes"]
  expect: {p2: {pool: []}}
