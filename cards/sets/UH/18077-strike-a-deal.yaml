- name: the opponent is paid half, rounded up
  p1: {hand: [Strike A Deal], pool: [1R]}
  p2: {pool: [3MD, "-"]}
  steps:
    - p1: play Strike A Deal
    - offers: [pick 1R, pick 3MD]
    - p1: pick 3MD
  expect: {p2: {resources: 2, pool: ["-"]}, p1: {resources: 0}}
