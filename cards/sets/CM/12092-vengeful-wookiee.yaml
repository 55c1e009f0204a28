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

- name: at exactly six damage it may remove another die than the one rerolled
  p1: {play: [Wook = 12092 (damage 6)], pool: [2MD]}
  p2: {pool: [3RD]}
  luck: [1R]
  steps:
    - p1: [activate Wook, "yes", pick 2MD, "yes", pick 3RD]
  expect: {p1: {pool: [1R]}, p2: {pool: []}}
