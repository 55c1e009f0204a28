- name: low character dice, specials among them
  p1: {hand: [Mislead], resources: 1}
  p2: {pool: [character 2MD, character Sp, character 3RD, upgrade 1R]}
  steps:
    - p1: play Mislead
    - offers: [pick 2MD, pick Sp]
    - p1: pick Sp
  expect:
    p2: {pool: [2MD, 3RD, 1R]}
