- name: the opponent is paid half, rounded up
  p1: {hand: [Strike A Deal], pool: [1R]}
  p2: {pool: [3MD, "-"]}
  steps:
    - p1: play Strike A Deal
    - offers: [pick 1R, pick 3MD]
    - p1: pick 3MD
  expect: {p2: {resources: 2, pool: ["-"]}, p1: {resources: 0}}

- name: every opponent is paid, even for your own die
  p1: {hand: [18077], pool: [+1MD]}
  p2: {pool: [Sp]}
  p3: {}
  steps:
    - p1: play Strike A Deal
  expect: {p1: {resources: 0, pool: 0}, p2: {resources: 1}, p3: {resources: 1}}
