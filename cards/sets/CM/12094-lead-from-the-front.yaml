- name: three symbols save three, and three dice grow
  p1: {hand: [Lead = 12094], resources: 4, pool: [1R, 2R, 2ID, 1Sh]}
  p2: {pool: [1F]}
  steps:
    - p1: [play Lead, resolve 1R, resolve 2R, resolve 2ID]
  expect: {p1: {resources: 5, pool: [1Sh]}, Pawn2: damage 3}

- name: played from another's hand, it counts the dice of whoever plays it
  p1: {play: [A = character, Plan = 14062], pool: [1R, 1Sh, "-"], resources: 4}
  p2: {hand: [Lead = 12094 (detected)]}
  steps:
    - p1: [use Plan, done]
  expect: {p1: {resources: 0}, p2: {hand: 0}}

- name: blanks and specials are symbols, and a repeated symbol counts once
  p1: {hand: [It = 12094], pool: ["-", Sp, 1R, +2R], resources: 4}
  steps:
    - p1: [play It, resolve 1R, pick +2R]
    - p1: done
  expect: {p1: {resources: 5}}

- name: a side with no symbol saves nothing
  p1: {hand: [It = 12094], pool: ["+2*", 1R], resources: 5}
  steps:
    - lacks: [play It]
