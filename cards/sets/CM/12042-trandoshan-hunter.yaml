- name: a downgrade turns a hunter's die to damage
  p1: {play: [It = 12042, Mark = downgrade (on Foe)], pool: [It 1Dr, 1R]}
  p2: {play: [Foe = character die 1RD 2RD 3RD 1Sh 1R -]}
  steps:
    - p1: [use It]
    - offers: [side 1RD, side 2RD, side 3RD1]

- name: without one nothing turns
  p1: {play: [It = 12042], pool: [It 1Dr]}
  steps:
    - p1: [use It]
  expect: {next: p2}

- name: an opponent's downgrade on him is not yours to spot
  p1: {play: [It = 12042], pool: [It 1Dr]}
  p2: {play: [Foe = character, Hex = downgrade (on It)]}
  steps:
    - p1: use It
  expect: {p1: {pool: [It 1Dr]}, next: p2}
