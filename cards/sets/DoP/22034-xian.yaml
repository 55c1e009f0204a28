- name: her upgrade's melee die becomes an unblockable damage
  luck: [1Dc]
  p1: {play: [Xi'an, Knife = upgrade die 2MD 2MD 2MD 2MD 2MD 2MD (on Xi'an)], pool: [3MD]}
  p2: {play: [Foe = character (shields 1)]}
  steps:
    - p1: [activate Xi'an, yes, pick Foe]
  expect:
    Foe: damage 1 shields 1
    p1: {pool: [3MD, Xi'an 1Dc]}

- name: a modifier can pay, another character's die cannot
  p1: {play: [It = 22034, A = character die 1RD 2MD 1F 1Sh 1R -], pool: [A 2MD]}
  p2: {play: [B = character (shields 1)]}
  luck: [It +2MD]
  steps:
    - p1: [activate It, yes, pick B]
  expect: {B: damage 1 shields 1, p1: {pool: [A 2MD]}}
