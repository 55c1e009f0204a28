- name: only a lower die goes
  p1: {hand: [It = 09110], resources: 1, pool: [2MD]}
  p2: {pool: [1RD, 2RD]}
  steps:
    - p1: play It
  expect:
    p2: {pool: [2RD]}

- name: a modifier can be chosen, and a special or one of your own blanks is lower
  p1: {hand: [Overqualified], resources: 1, pool: [+1MD, "-"]}
  p2: {pool: [Sp, 1RD]}
  steps:
    - p1: [play Overqualified, pick +1MD]
    - offers: [pick -, pick Sp]
