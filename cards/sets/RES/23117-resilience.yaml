- name: only a great character takes it, as a fourth upgrade
  p1: {play: [A = character points 18, B = character points 17, 3x Kit = upgrade (on A)], hand: [Grit = 23117], replaced: true}
  steps:
    - p1: play Grit
  expect: {Grit: on A, A: Resilience, p1: {play: 6}}

- name: an action removes only one of the host's dice
  turn: p2
  p1: {play: [A = unique character points 15/19 die 1RD 2ID 1F 1Sh 1R - (elite), It = 23117 (on A)], pool: [A 1RD, A 2ID]}
  p2: {hand: ["Sweep = event cost 0; play: remove dice"]}
  steps:
    - p2: [play Sweep, pick A 2ID]
  expect: {p1: {pool: [A 1RD]}}

- name: only the points that the character was taken at count
  p1: {play: [A = unique character points 15/19 die 1RD 2ID 1F 1Sh 1R -], hand: [It = 23117]}
  steps:
    - lacks: [play It]
