- name: matches cost to value
  p1: {hand: [It = 03141, E = event cost 2], play: [A = character], resources: 5}
  p2: {pool: [2RD, 3MD], play: [B = character]}
  steps:
    - p1: [play It]
    - p1: [pick 2RD]
  expect:
    p2: {pool: [3MD]}
    E: in discard

- name: the dice go together, so one that another protects stays
  p1: {hand: [It = 03141, A = event cost 1, B = event cost 2], resources: 1}
  p2: {play: [TIE Pilot], pool: [TIE Pilot 1F, 2RD]}
  steps:
    - p1: [play It, pick TIE Pilot 1F]
  expect: {p2: {pool: [2RD]}, next: p2}
