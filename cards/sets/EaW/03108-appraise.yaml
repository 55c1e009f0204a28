- name: two off a support
  p1: {pool: [1R, 1Sh], hand: [It = 03108, S = support cost 3], play: [A = character], resources: 5}
  p2: {play: [B = character]}
  steps:
    - p1: [play It]
  expect:
    S: in play
    p1: {resources: 4, pool: [1Sh]}

- name: a modifier pays, and a cheap support gives nothing back
  p1: {hand: ["03108", Cart = support cost 1, Hat = upgrade cost 1], pool: [+1R, 1MD]}
  p2: {pool: [1R]}
  steps:
    - p1: play Appraise
  expect:
    Cart: in play
    p1: {resources: 0, pool: [1MD], hand: [Hat]}
