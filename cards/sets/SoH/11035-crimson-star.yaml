- name: after a kill it boosts its bearer's die
  p1: {play: [A = character die 1RD 2RD 3MD 1Sh 1R -], hand: [Star = 11035], pool: [A 1R, 3R]}
  p2: {defeated: [B = character], claimed: true}
  steps:
    - p1: [play Star, use Star]
  expect: {Star: exhausted, p1: {resources: 2}}

- name: your own losses do not allow it
  p1: {hand: [Star = 11035], defeated: [B = character]}
  steps:
    - lacks: [play Star]
