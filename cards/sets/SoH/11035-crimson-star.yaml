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

- name: neither an upgrade die nor a team-mate's die can be boosted
  p1: {play: [A = character die 1RD 2RD 3MD 1Sh 1R -, B = character die 1RD 2RD 3MD 1Sh 1R -, Star = 11035 (on A), Gun = upgrade die 1RD 2RD 3MD 1Sh 1R - (on A)], pool: [A 1R, B 1R, Gun 1R]}
  steps:
    - p1: use Star
  expect: {Star: exhausted, p1: {resources: 2, pool: [B 1R, Gun 1R]}}
