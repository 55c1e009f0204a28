- name: a lone modifier
  p1: {pool: [+2R], play: [A = character], battlefield: It = 03153}
  p2: {play: [B = character]}
  steps:
    - p1: [claim, ability It]
  expect:
    p1: {resources: 2}

- name: the modifier's cost is still paid
  p1: {battlefield: "03153", pool: [+3RD1, 1R], resources: 1}
  p2: {pool: [+2MD]}
  steps:
    - p1: [claim, ability B'Omarr Monastery, pick Pawn2]
  expect: {Pawn2: damage 3, p1: {resources: 0, pool: [1R]}}
