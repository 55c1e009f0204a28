- name: saves an upgrade
  p1: {play: [A = blue character (damage 9), C = character, U = upgrade (on A), It = 03104]}
  p2: {pool: [2RD], play: [B = character]}
  steps:
    - p1: [pass]
    - p2: [resolve 2RD, pick A]
    - p1: [yes]
  expect:
    U: on C

- name: declined
  p1: {play: [A = blue character (damage 9), C = character, W = upgrade weapon (on A), It = 03104]}
  p2: {pool: [2RD], play: [B = character]}
  steps:
    - p1: [pass]
    - p2: [resolve 2RD, pick A]
    - p1: [no]
  expect:
    W: in discard
