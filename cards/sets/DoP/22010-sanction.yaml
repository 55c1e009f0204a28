- name: every die of that title goes, from both pools
  p1: {hand: [Sanction], resources: 2, play: [Monk = blue character, 05038], pool: [Clone Trooper 1RD]}
  p2: {play: [05038], pool: [Clone Trooper/2 2RD, upgrade 1R]}
  steps:
    - p1: [play Sanction, pick Clone Trooper/2 2RD]
  expect:
    p1: {pool: []}
    p2: {pool: [1R]}

- name: it needs a blue character
  p1: {hand: [Sanction], resources: 2}
  p2: {pool: [character 1R]}
  steps:
    - p1: play Sanction
  expect:
    p2: {pool: 1}
