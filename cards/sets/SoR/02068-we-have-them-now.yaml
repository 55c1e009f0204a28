- name: your dice turn to damage
  p1: {hand: [It = 02068], resources: 2, battlefield: F = battlefield, pool: [2R], play: [A = character]}
  p2: {pool: [2Sh], play: [B = character]}
  steps:
    - p1: [play It, pick 2R]
    - offers: [side 1MD, side 1RD]
    - p1: [side 1RD]
  expect:
    p1: {pool: [1RD]}

- name: needs the battlefield
  p1: {hand: [It = 02068], resources: 2, play: [A = character]}
  p2: {battlefield: F = battlefield, play: [B = character]}
  steps:
    - lacks: [play It]
