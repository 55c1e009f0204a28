- name: one die for each Red character
  p1: {hand: [It = 02061], play: [A = character, 2x X = red character], pool: [2RD, 3MD, 2Sh]}
  p2: {play: [B = character]}
  luck: [1R, 1R]
  steps:
    - p1: [play It, "yes"]
    - lacks: [done]
    - p1: [pick 2RD, pick 3MD]
  expect:
    p1: {pool: [1R, 1R, 2Sh]}
    next: p1 extra

- name: the reroll is of the full number, and red supports add nothing
  p1: {play: [A = red character, B = red character, Tie = 01006], hand: [It = 02061], pool: [1MD, 2MD, 3MD]}
  luck: [1R, 1R]
  steps:
    - p1: [play It, yes, pick 1MD]
    - offers: [pick 2MD, pick 3MD]
    - p1: pick 2MD
  expect: {p1: {pool: [1R, 1R, 3MD]}, next: p1 extra}
