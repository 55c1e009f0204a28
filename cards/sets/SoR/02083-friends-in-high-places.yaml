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

- name: modifiers count, and declining discards all three
  p1: {hand: [Friends in High Places], pool: [4RD1, +3MD], deck: [A = support cost 3, B = support cost 2, C = support cost 1, Dodge]}
  steps:
    - p1: [play Friends in High Places, done]
  expect: {p1: {deck: [Dodge], discard: 4}}

- name: a played event resolves after the others are discarded
  p1: {hand: [Friends in High Places], pool: [4RD, 3MD], deck: [No Disintegrations, No Disintegrations]}
  steps:
    - p1: [play Friends in High Places, pick No Disintegrations]
  expect: {p2: {deck: 7}, p1: {deck: 0, discard: 3}}
