- name: three damage removes two dice
  p1: {hand: [Smash], resources: 1, pool: [3RD]}
  p2: {pool: [1R, 2R, 3R]}
  steps:
    - p1: [play Smash, pick Pawn2, pick 1R, pick 2R]
  expect: {Pawn2: damage 3, p2: {pool: [3R]}}

- name: no damage removes none
  p1: {hand: [Smash], resources: 1, pool: [3R]}
  p2: {pool: [1R]}
  steps:
    - p1: play Smash
  expect: {p2: {pool: 1}, next: p2}

- name: an increase made as the die is resolved counts toward the half
  p1: {play: [Vet = unique character trooper die 2RD 1R 1R 1R 1R -, 16093 (on Vet)], pool: [Vet 2RD], hand: [16033], resources: 1}
  p2: {pool: [1R, 1Sh, 1MD]}
  steps:
    - p1: [play Smash, pick Pawn2, pick 1R, pick 1Sh]
  expect: {Pawn2: damage 3, p2: {pool: [1MD]}}

- name: blocked damage does not lessen the removal
  p1: {pool: [3RD], hand: [16033], resources: 1}
  p2: {play: ["Foe = character; before self is dealt damage: block 2"], pool: [1R, 1Sh, 1MD]}
  steps:
    - p1: [play Smash, pick Foe, pick 1R, pick 1Sh]
  expect: {Foe: damage 1, p2: {pool: [1MD]}}
