- name: low character dice, specials among them
  p1: {hand: [Mislead], resources: 1}
  p2: {pool: [character 2MD, character Sp, character 3RD, upgrade 1R]}
  steps:
    - p1: play Mislead
    - offers: [pick 2MD, pick Sp]
    - p1: pick Sp
  expect:
    p2: {pool: [2MD, 3RD, 1R]}

- name: your own die must go when it is the only one
  p1: {hand: ["05130"], resources: 1, pool: [character +2MD]}
  p2: {pool: [character 3MD, upgrade 1RD]}
  steps:
    - p1: play Mislead
  expect: {p1: {pool: []}, p2: {pool: 2}}
