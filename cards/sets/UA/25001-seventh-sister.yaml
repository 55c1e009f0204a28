- name: her fourth wound blanks a die and raises her damage
  p1: {play: [Seventh Sister (damage 3)], pool: [Seventh Sister 2MD]}
  p2: {pool: [character 3RD, support 2R]}
  steps:
    - p1: use Seventh Sister
    - lacks: [pick 2R]
    - p1: pick 3RD
    - p2: pass
    - p1: [resolve Seventh Sister 3MD, pick Pawn2]
  expect: {Seventh Sister: damage 4, Pawn2: damage 3, p2: {pool: ["-", 2R]}}

- name: three wounds add nothing
  p1: {play: [Seventh Sister (damage 3)], pool: [Seventh Sister 2MD]}
  steps:
    - p1: [resolve Seventh Sister 2MD, pick Pawn2]
  expect: {Pawn2: damage 2}

- name: other symbols are not raised
  p1: {play: [Seventh Sister (damage 4)], pool: [Seventh Sister 1R]}
  steps:
    - p1: resolve Seventh Sister 1R
  expect: {p1: {resources: 1}}

- name: a side resolved as damage is increased too
  p1: {play: [It = 25001 (damage 4), "Drill = support; action: resolve one of you.pool as melee"], pool: [It 1R]}
  steps:
    - p1: [use Drill, pick Pawn2]
  expect: {Pawn2: damage 2}

- name: so is a blank that is resolved as damage
  source: FAQ, Ataru Strike
  p1: {play: [It = 25001 (damage 1)], hand: [Anger = 23006], pool: [It -]}
  steps:
    - p1: [play Anger, number 3, pick Pawn2]
  expect: {It: damage 4, Pawn2: damage 4}

- name: the die is turned though the damage defeats her
  p1: {play: [It = 25001 (damage 12), A = character]}
  p2: {pool: [Big = character 3MD]}
  steps:
    - p1: use It
  expect: {It: defeated, p2: {pool: [Big -]}}
