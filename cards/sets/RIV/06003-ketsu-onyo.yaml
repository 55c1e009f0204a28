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

- name: her own defeat asks nothing
  p1: {play: [Ketsu = 06003 (damage 8), A = character, Gun = upgrade weapon (on Ketsu)]}
  p2: {pool: [1MD]}
  turn: p2
  steps:
    - p2: [resolve 1MD, pick Ketsu]
  expect:
    Gun: in discard
    next: p1
