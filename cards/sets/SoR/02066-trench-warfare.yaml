- name: their dice turn to shields
  p1: {hand: [It = 02066], pool: [1Sh], play: [A = character]}
  p2: {pool: [2RD, 3MD], play: [B = character]}
  steps:
    - p1: [play It, pick 2RD, pick 3MD]
  expect:
    p2: {pool: [1Sh, 1Sh]}

- name: needs a shield of your own
  p1: {hand: [It = 02066], play: [A = character]}
  p2: {pool: [1Sh], play: [B = character]}
  steps:
    - lacks: [play It]

- name: a shield modifier allows it, and only one opponent's dice turn
  p1: {hand: [Trench Warfare], pool: [+1Sh]}
  p2: {pool: [2MD]}
  p3: {pool: [3RD]}
  steps:
    - p1: [play Trench Warfare, pick p3, pick 3RD]
  expect: {p2: {pool: [2MD]}, p3: {pool: [1Sh]}}
