- name: another droid pays for the die
  p1: {play: [It = 14024, Twin = 14024, A = character], pool: [It 3MD1]}
  steps:
    - p1: [use It, pick Pawn2]
  expect: {Twin: damage 1, Pawn2: damage 3}

- name: alone it does nothing
  p1: {play: [It = 14024], pool: [It 3MD1]}
  steps:
    - p1: [use It]
  expect: {It: damage 0, p1: {pool: 1}}

- name: a character that borrows the ability still needs a brood droid
  p1: {play: [Plo = 07057, Droid = 14024], pool: [Plo 1R]}
  steps:
    - p1: use Plo
  expect: {Droid: damage 1, p1: {resources: 1}}

- name: an opponent's droid can take the damage
  p1: {play: [It = 14024], pool: [It 3MD1]}
  p2: {play: [Foe = 14024]}
  steps:
    - p1: [use It, pick Foe]
  expect: {Foe: damage 4, It: damage 0}
