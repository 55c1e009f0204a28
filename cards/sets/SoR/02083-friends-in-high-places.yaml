- name: one is free and the rest are discarded
  p1: {hand: [It = 02083], pool: [4RD, 3MD], deck: [S = support cost 5, T = support cost 1, U = support cost 1, V = support cost 1], play: [A = character]}
  p2: {play: [B = character]}
  steps:
    - p1: [play It]
    - offers: [done, pick S, pick T, pick U]
    - p1: [pick S]
  expect:
    S: in play
    p1: {deck: [V], discard: [It, T, U]}

- name: six is too little
  p1: {hand: [It = 02083], pool: [3RD, 3MD], play: [A = character]}
  p2: {pool: [1R], play: [B = character]}
  steps:
    - lacks: [play It]
