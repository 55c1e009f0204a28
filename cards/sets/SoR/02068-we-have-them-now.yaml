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

- name: indirect sides are damage too, and the opponent's dice are left out
  source: Rules Reference, Showing and Reminder Text
  p1: {play: [A = character die 1RD +2MD 3ID 1Sh 1R -], hand: [It = 02068], pool: [A 1R], resources: 2, battlefield: Field = battlefield}
  p2: {pool: [2F]}
  steps:
    - p1: play It
    - offers: [pick A 1R, done]
    - p1: pick A 1R
    - offers: [side 1RD, side +2MD, side 3ID]
