- name: its owner flies it
  p1: {play: [Cad = 16025, Xanadu Blood]}
  steps:
    - p1: [activate Cad, "yes"]
  expect: {Xanadu Blood: piloted exhausted}

- name: its die shifts an upgrade within a team
  p1: {play: [Xanadu Blood], pool: [Xanadu Blood 1R]}
  p2: {play: [A = character, B = character, Gun = upgrade (on A)]}
  steps:
    - p1: use Xanadu Blood
  expect: {Gun: on B, p1: {pool: 0}}

- name: a lone character's blue ability can move to Vergence
  p1: {play: [A = blue character, V = 23090, It = 16035, Gift = blue upgrade ability (on A), Gun = upgrade (on A)], pool: [It 2RD]}
  steps:
    - p1: use It
  expect: {Gift: on V, Gun: on A, next: p2}

- name: an ability on Vergence can move to a lone character
  p1: {play: [A = blue character, V = 23090, It = 16035, Gift = blue upgrade ability (on V)], pool: [It 2RD]}
  steps:
    - p1: use It
  expect: {Gift: on A, next: p2}

- name: an opponent's Vergence neither gives nor takes
  p1: {play: [It = 16035], pool: [It 2RD]}
  p2: {play: [A = blue character, V = 23090, Gift = blue upgrade ability (on A), Lore = blue upgrade ability (on V)]}
  steps:
    - p1: use It
  expect: {Gift: on A, Lore: on V, next: p2}

- name: a moved upgrade ignores its play restriction
  p1: {play: [It = 16035], pool: [It 1R]}
  p2: {play: [B = yellow character, C = red character, U = 09051 (on B)]}
  steps:
    - p1: use It
  expect: {U: on C, p1: {pool: []}}

- name: a rifle that may only be moved to a support is not taken from it
  p1: {play: [A = character, T = 15022, It = 16035, Gun = 23114 (on T)], pool: [It 2RD]}
  steps:
    - p1: use It
  expect: {Gun: on T, next: p2}

- name: an opponent's rifle cannot be moved to their support
  p1: {play: [It = 16035], pool: [It 2RD]}
  p2: {play: [A = character, B = character, T = support trooper, Gun = 23114 (on A)]}
  steps:
    - p1: use It
  expect: {Gun: on B, next: p2}

- name: a lone character's rifle can move to a trooper support
  p1: {play: [A = character, T = support trooper, It = 16035, Gun = 23114 (on A)], pool: [It 2RD]}
  steps:
    - p1: use It
  expect: {Gun: on T, next: p2}

- name: an opponent's ability cannot be moved to their Vergence
  p1: {play: [It = 16035], pool: [It 2RD]}
  p2: {play: [A = character, B = character, V = 23090, Gift = blue upgrade ability (on A)]}
  steps:
    - p1: use It
  expect: {Gift: on B, next: p2}

- name: a weapon can leave the Twi'lek fighter
  p1: {play: [A = character, T = 22078, It = 16035, Gun = upgrade weapon (on T)], pool: [It 2RD]}
  steps:
    - p1: use It
  expect: {Gun: on A, next: p2}

- name: an opposing upgrade stays theirs, stays exhausted, and its die leaves the pool
  p1: {play: [Xanadu Blood], pool: [Xanadu Blood 1R]}
  p2: {play: [A = character, B = character, Gun = upgrade weapon die 1RD 2RD 3RD 1Sh 1R - (exhausted on A)], pool: [Gun 3RD]}
  steps:
    - p1: use Xanadu Blood
  expect: {Gun: exhausted controller p2 on B, p1: {pool: []}, p2: {pool: []}}

- name: Xanadu Blood does not take an upgrade from a creature support
  p1: {play: [A = character, Pet = support creature, It = 25037 (on Pet), Ship = 16035], pool: [Ship 2RD]}
  steps:
    - p1: use Ship
  expect: {It: on Pet}

- name: a lone character's weapon mod can go to the Twi'lek fighter
  p1: {play: [A = character, T = 22078, It = 16035, Gun = 08133 (on A)], pool: [It 2RD]}
  steps:
    - p1: use It
  expect: {Gun: on T, next: p2}

- name: a weapon mod can leave the Twi'lek fighter, but not a vehicle
  p1: {play: [A = character, T = 22078, It = 16035, Gun = 08133 (on T), Fixed = 08131 (on It)], pool: [It 2RD]}
  steps:
    - p1: use It
  expect: {Gun: on A, Fixed: on It, next: p2}

- name: a mod cannot go to a support that it could only be played on
  p1: {play: [A = character droid, B = character, Bot = support droid, V = 23090, It = 16035, Arm = 11155 (on A)], pool: [It 2RD]}
  steps:
    - p1: use It
  expect: {Arm: on B, next: p2}
