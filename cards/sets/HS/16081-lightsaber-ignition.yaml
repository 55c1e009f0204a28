- name: melee may strike for two more
  p1: {play: [Lightsaber Ignition], pool: [blue 2R, red 3R]}
  luck: [1MD]
  steps:
    - p1: [use Lightsaber Ignition, "yes", pick Pawn2]
  expect: {Pawn2: damage 3, Lightsaber Ignition: in aside}

- name: another side wastes the plot
  p1: {play: [Lightsaber Ignition], pool: [blue 2R]}
  luck: [1RD]
  steps:
    - p1: use Lightsaber Ignition
  expect: {p1: {pool: [1RD]}, Lightsaber Ignition: in aside}

- name: a blank that could be resolved as melee does not show melee
  p1: {play: [Lightsaber Ignition, "Cara Dune's Blaster (on Pawn1)", Saber = blue upgrade weapon die 1MD 2MD 3MD 1Sh 1R - (on Pawn1)], pool: [Saber 1R]}
  luck: [Saber -]
  steps:
    - p1: use Lightsaber Ignition
  expect: {p1: {pool: [Saber -]}, next: p2}

- name: with no blue die it is still set aside
  p1: {play: [Lightsaber Ignition], pool: [red 2MD]}
  steps:
    - p1: use Lightsaber Ignition
  expect: {Lightsaber Ignition: in aside, p1: {pool: [2MD]}}
