- name: every copy goes
  p1: {hand: [Shock Tactic], resources: 2}
  p2: {play: [A = character die 1RD 2MD 1F 1Sh 1R - (dice 2), U = unique character die 1RD 2MD 1F 1Sh 1R -], pool: [A 1R, A 1F, U 1R]}
  steps:
    - p1: [play Shock Tactic, pick A 1R]
  expect: {p2: {pool: [U 1R]}, next: p1 extra}
