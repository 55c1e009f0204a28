- name: it is played and used in one turn
  p1: {hand: [It = 02148], resources: 0, pool: ["-", 2MD, 3MD]}
  luck: [1R]
  steps:
    - p1: [play It, use It, pick 2MD, done]
  expect:
    p1: {pool: [1R, 3MD]}
    next: p2

- name: it can be used again, and needs a blank of your own
  p1: {play: [A = character, It = 02148], pool: ["-", 2RD]}
  p2: {pool: ["-"], claimed: true}
  luck: ["-"]
  steps:
    - p1: [use It, pick 2RD, use It]
    - lacks: [use It]
  expect: {p1: {pool: []}}
