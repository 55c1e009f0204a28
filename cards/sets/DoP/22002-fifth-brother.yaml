- name: the chosen die goes blank
  luck: [1R]
  p1: {play: [Fifth Brother]}
  p2: {pool: [character 2RD, upgrade 3RD]}
  steps:
    - p1: activate Fifth Brother
  expect:
    p1: {pool: [Fifth Brother 1R]}
    p2: {pool: ["-", 3RD]}

- name: a die that cannot go blank gives him a special
  luck: [1R]
  p1: {play: [Fifth Brother]}
  p2: {play: [Foe = character die 1RD 2MD 1Sh 1R 1F -], pool: [Foe -, character 2RD]}
  steps:
    - p1: [activate Fifth Brother, pick Foe -]
  expect:
    p1: {pool: [Fifth Brother Sp]}

- name: with nothing to choose his die stays
  luck: [1R]
  p1: {play: [Fifth Brother]}
  steps:
    - p1: activate Fifth Brother
  expect:
    p1: {pool: [Fifth Brother 1R]}

- name: the special deals two and may remove a blank
  p1: {play: [Fifth Brother], pool: [Fifth Brother Sp]}
  p2: {pool: ["-", 1R]}
  steps:
    - p1: [resolve Fifth Brother Sp, pick Pawn2, yes]
  expect:
    Pawn2: damage 2
    p2: {pool: [1R]}

- name: a die that Force Choke removes instead gives him no special
  luck: [Fifth Brother 1R, Choke 1R]
  p1: {play: [Fifth Brother, Choke = 24015 (on Fifth Brother)]}
  p2: {pool: [character 2RD]}
  steps:
    - p1: [activate Fifth Brother, yes]
  expect:
    p1: {pool: [Fifth Brother 1R, Choke 1R]}
    p2: {pool: []}

- name: the opponent turns the die, so a ban on their opponents turning it is no help
  luck: [1R]
  p1: {play: [Fifth Brother]}
  p2: {play: [13008B], pool: [character 2RD]}
  steps:
    - p1: activate Fifth Brother
  expect: {p1: {pool: [Fifth Brother 1R]}, p2: {pool: ["-"]}}

- name: an opponent with no character die cannot be picked to avoid it
  luck: [1R]
  p1: {play: [Fifth Brother]}
  p2: {pool: [support 4RD]}
  p3: {pool: [character 2RD]}
  steps:
    - p1: activate Fifth Brother
  expect: {p3: {pool: ["-"]}}
