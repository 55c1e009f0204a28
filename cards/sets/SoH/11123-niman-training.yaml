- name: needs a Blue character
  p1: {hand: [It = 11123], resources: 1, play: [A = character]}
  p2: {play: [B = character]}
  steps:
    - lacks: [play It]

- name: trades itself for the mastery
  p1: {play: [A = blue character, X = blue character, It = 11123 (on A)], pool: [It Sp], discard: [N = 11122]}
  p2: {pool: [upgrade 2RD], play: [B = character]}
  steps:
    - p1: [resolve It Sp, pick 2RD, side 1R, "yes", side 1Sh]
  expect:
    N: on A
    It: in discard
    p2: {pool: [1Sh]}
