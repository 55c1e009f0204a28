- name: only yellow events reroll a die
  p1: {play: [Fennec Shand], hand: [Junk = event, Con = yellow event], pool: ["-"]}
  luck: [1R]
  steps:
    - p1: play Junk
    - p2: pass
    - p1: [play Con, "yes"]
  expect: {p1: {pool: [1R]}}

- name: a weapon that rolls damage deals one
  p1: {play: [Fennec Shand], pool: [1R]}
  p2: {pool: [weapon 3MD]}
  luck: [1RD]
  steps:
    - p1: [use Fennec Shand, pick Pawn2]
  expect: {Pawn2: damage 1, Fennec Shand: shields 0}

- name: one that misses shields her
  p1: {play: [Fennec Shand], pool: [weapon 3MD]}
  luck: [1R]
  steps:
    - p1: use Fennec Shand
  expect: {Fennec Shand: shields 1}

- name: a modifier of damage counts as damage
  p1: {play: [18103, Gun = upgrade weapon die 1RD +2RD 3RD 1Sh 1R - (on Fennec Shand)], pool: [Gun 1R]}
  luck: [+2RD]
  steps:
    - p1: [use Fennec Shand, pick Pawn2]
  expect: {Pawn2: damage 1, Fennec Shand: shields 0}

- name: with no weapon die nothing happens
  p1: {play: [18103], pool: [1R]}
  steps:
    - p1: use Fennec Shand
  expect: {Fennec Shand: shields 0}
