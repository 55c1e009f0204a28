- name: saves a fallen ally's weapon
  p1: {play: [A = character (damage 9), W = upgrade weapon (on A), U = upgrade (on A), It = 06003]}
  p2: {pool: [2RD], play: [B = character]}
  steps:
    - p1: [pass]
    - p2: [resolve 2RD, pick A]
    - p1: [yes]
  expect:
    W: on It
    U: in discard

- name: declined
  p1: {play: [A = character (damage 9), C = character, W = upgrade weapon (on A), It = 06003]}
  p2: {pool: [2RD], play: [B = character]}
  steps:
    - p1: [pass]
    - p2: [resolve 2RD, pick A]
    - p1: [no]
  expect:
    W: in discard
