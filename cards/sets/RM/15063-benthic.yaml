- name: he pilots, and an opponent's claim deals two
  p1: {play: [Benthic, Jet = support vehicle], battlefield: Field = battlefield}
  steps:
    - p1: [activate Benthic, "yes"]
    - p2: claim
    - p1: pick Pawn2
  expect: {Pawn2: damage 2, Jet: piloted}

- name: one damage to yourself removes a damage die, and your own claim does nothing
  p1: {play: [Benthic], battlefield: Field = battlefield}
  p2: {pool: [3MD, 1R]}
  steps:
    - p1: use Benthic
    - p2: pass
    - p1: claim
  expect: {Benthic: damage 1, Pawn2: damage 0, p2: {pool: [1R]}}

- name: the die goes though the damage defeats him
  p1: {play: [It = 15063 (damage 10), A = character]}
  p2: {pool: [+2RD]}
  steps:
    - p1: [use It, 1 to It]
  expect: {It: defeated, p2: {pool: []}}

- name: the die is removed even if the damage defeats him
  p1: {play: [Benthic (damage 10), Pawn1 = character]}
  p2: {pool: [+2RD]}
  steps:
    - p1: [use Benthic, 1 to Benthic]
  expect: {Benthic: defeated, p2: {pool: []}}
