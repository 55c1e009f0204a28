- name: a blank character die lets any die go
  p1: {pool: [character -], hand: [Rancorous], resources: 9}
  p2: {pool: [2RD]}
  steps:
    - p1: [play Rancorous, pick 2RD]
  expect:
    p2: {pool: []}

- name: another blank does not
  p1: {hand: [Rancorous], resources: 1, pool: [support -, character 1R]}
  p2: {pool: [character -]}
  steps:
    - lacks: [play Rancorous]

- name: an opponent's blank character die does not allow it
  p1: {hand: [It = 07046], resources: 1, pool: [character 1R]}
  p2: {pool: [character -]}
  steps:
    - lacks: [play It]
