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
