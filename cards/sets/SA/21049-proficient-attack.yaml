- name: a blue die and a shield
  p1: {hand: [Proficient Attack], pool: [blue 2MD, red 3MD, blue 1R]}
  steps:
    - p1: [play Proficient Attack, pick Pawn2, pick Pawn1]
  expect: {Pawn2: damage 2, Pawn1: shields 1}

- name: renewed it gives two
  p1: {discard: [Proficient Attack], resources: 1}
  steps:
    - p1: [renew Proficient Attack, pick Pawn1]
  expect: {Pawn1: shields 2}

- name: with no blue damage to resolve, the shield is still given
  p1: {pool: [blue +2MD, red 2RD], hand: [21049]}
  steps:
    - p1: [play Proficient Attack, pick Pawn1]
  expect: {Pawn1: shields 1, p1: {pool: 2}}
