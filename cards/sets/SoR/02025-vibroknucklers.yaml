- name: another action follows
  p1: {hand: [It = 02025], resources: 3, play: [A = character]}
  p2: {play: [B = character]}
  steps:
    - p1: [play It]
  expect:
    next: p1 extra

- name: a resource adds one
  p1: {play: [A = character, It = 02025 (on A)], pool: [It 2MD], resources: 1}
  p2: {play: [B = character]}
  steps:
    - p1: [resolve It 2MD, "yes", pick B]
  expect:
    B: damage 3
    p1: {resources: 0}
