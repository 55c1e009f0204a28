- name: an upgrade is paid for and its cost dealt
  p1: {hand: [Opportunistic Offense, Gun = upgrade cost 2], resources: 3}
  steps:
    - p1: [play Opportunistic Offense, option 2]
  expect: {Gun: in play, Pawn2: damage 2, p1: {resources: 0}}

- name: or a die is removed
  p1: {hand: [Opportunistic Offense, Gun = upgrade cost 2], resources: 3}
  p2: {pool: [2RD]}
  steps:
    - p1: [play Opportunistic Offense, option 1]
  expect: {p2: {pool: []}}

- name: nothing without an affordable upgrade
  p1: {hand: [Opportunistic Offense, Gun = upgrade cost 2], resources: 2}
  p2: {pool: [2RD]}
  steps:
    - p1: play Opportunistic Offense
  expect: {p2: {pool: 1}, next: p2}

- name: replacing an upgrade does not lower the damage
  p1: {play: [Old = upgrade cost 2 (on Pawn1)], hand: [It = 24062, Gun = upgrade cost 3], resources: 2}
  steps:
    - p1: [play It, option 2]
  expect: {Pawn2: damage 3, Old: in discard, Gun: on Pawn1}
