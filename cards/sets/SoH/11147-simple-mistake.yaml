- name: the holder's pick is resolved as yours
  p1: {hand: [It = 11147], resources: 2, pool: [1Sh], play: [A = character]}
  p2: {battlefield: F = battlefield, pool: [2R, 2RD], play: [B = character]}
  steps:
    - p1: [play It]
    - offers: [pick 2R, pick 2RD]
    - p2: [pick 2R]
    - p1: [option 2]
  expect:
    p1: {resources: 2}
    p2: {pool: [2RD]}

- name: or removed, even your own
  p1: {hand: [It = 11147], resources: 2, pool: [1R], battlefield: F = battlefield, play: [A = character]}
  p2: {pool: [2RD], play: [B = character]}
  steps:
    - p1: [play It, option 1]
  expect:
    p1: {resources: 0, pool: []}
