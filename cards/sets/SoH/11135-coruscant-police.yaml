- name: removes a scoundrel's die
  p1: {hand: [It = 11135], resources: 2, play: [A = character]}
  p2: {pool: [character scoundrel 2RD, 1R], play: [B = character]}
  steps:
    - p1: [play It, "yes"]
  expect:
    p2: {pool: [1R]}

- name: a scoundrel support's die counts, and an upgrade's on a scoundrel does not
  p1: {hand: [It = 11135], resources: 2}
  p2: {play: [B = character scoundrel, Gun = upgrade die 1RD 2RD 3RD 1Sh 1R - (on B)], pool: [Gun 3RD, support scoundrel 2MD]}
  steps:
    - p1: [play It, "yes"]
  expect: {p2: {pool: [Gun 3RD]}}
