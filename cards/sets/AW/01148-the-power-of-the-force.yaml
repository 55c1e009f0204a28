- name: the die is worth your blue upgrades, across characters
  p1: {play: [Ace = character, Pal = character, A = blue upgrade cost 1 (on Ace), B = blue upgrade cost 1 (on Ace), C = blue upgrade cost 1 (on Pal), D = red upgrade cost 1 (on Pal), E = blue support cost 1], hand: [The Power of the Force], resources: 1, pool: [1R, 1MD, +1R]}
  p2: {play: [Foe = character, F = blue upgrade cost 1 (on Foe)]}
  steps:
    - p1: play The Power of the Force
    - offers: [resolve 1R, resolve 1MD]
    - p1: resolve 1R
  expect:
    p1: {resources: 3}

- name: with none it is worth nothing
  p1: {hand: [The Power of the Force], resources: 1, pool: [2R]}
  steps:
    - p1: play The Power of the Force
  expect:
    p1: {resources: 0, pool: []}

- name: a blue mod counts, an opponent's upgrade does not, and the side's cost is paid
  p1: {play: [A = character, Ship = support vehicle, Fin = blue upgrade mod (on Ship), Robe = blue upgrade (on A)], hand: [It = 01148], resources: 2, pool: [4RD1]}
  p2: {play: [B = character, Hood = blue upgrade (on B)]}
  steps:
    - p1: [play It, pick B]
  expect: {B: damage 2, p1: {resources: 0}}
