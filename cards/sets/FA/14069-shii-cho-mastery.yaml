- name: two more resources discard a weapon and a second form goes
  p1: {play: [A = blue character, Old = upgrade form (on A)], hand: [It = 14069], resources: 5}
  p2: {play: [Foe = character, Gun = upgrade weapon (on Foe), Kit = upgrade (on Foe)]}
  steps:
    - p1: [play It, done, pick Old, "yes"]
  expect: {Gun: in discard, Old: in discard, p1: {resources: 0}}

- name: one die turns from damage and one to melee
  p1: {play: [A = character, It = 14069 (on A)], pool: [It Sp, 2R]}
  p2: {play: [Foe = character die 1RD 2RD 3RD 1Sh 1R -], pool: [Foe 3RD]}
  steps:
    - p1: [resolve It Sp]
    - offers: [side 1Sh, side 1R, side -]
    - p1: [side 1R]
  expect: {p1: {pool: [1MD]}}

- name: it needs a blue host
  p1: {hand: [It = 14069], resources: 3}
  steps:
    - lacks: [play It]

- name: with no die showing damage nothing turns to melee
  p1: {play: [A = blue character, It = 14069 (on A)], pool: [It Sp, 1R]}
  steps:
    - p1: [resolve It Sp]
  expect: {p1: {pool: [1R]}, next: p2}
