- name: fires a yellow ranged die, removes an opposing one and acts again
  p1: {hand: [Shoot First], resources: 1, pool: [yellow 2RD, yellow 1RD, red 3RD, yellow 2MD]}
  p2: {pool: [4RD, +1RD, 3MD]}
  steps:
    - p1: play Shoot First
    - offers: [resolve 2RD, resolve 1RD]
    - p1: [resolve 2RD, pick Pawn2]
    - offers: [pick 4RD, pick +1RD]
    - p1: pick 4RD
  expect:
    Pawn2: damage 2
    p2: {pool: [+1RD, 3MD]}
    next: p1 extra

- name: no shot, no removal
  p1: {hand: [Shoot First], resources: 1, pool: [yellow +2RD]}
  p2: {pool: [4RD]}
  steps:
    - p1: play Shoot First
  expect:
    p2: {pool: [4RD]}
    next: p1 extra

- name: a shot that shields block still earns the removal, of a modifier too
  p1: {hand: [It = 01133], resources: 1, pool: [yellow 2RD]}
  p2: {play: [Foe = character (shields 2)], pool: [+2RD, 2MD]}
  steps:
    - p1: [play It, pick Foe]
  expect: {Foe: damage 0 shields 0, p2: {pool: [2MD]}, next: p1 extra}

- name: a yellow die that may be resolved as ranged damage can fire
  source: Rules Reference, FAQ, Ataru Strike
  p1: {play: [Zeb = 05050], hand: [It = 01133], resources: 1, pool: [Zeb 2MD]}
  p2: {pool: [2RD]}
  steps:
    - p1: [play It, pick Pawn2]
  expect: {Pawn2: damage 2, p2: {pool: []}}
