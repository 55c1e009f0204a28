- name: three melee dice are removed
  p1: {hand: [Defend], resources: 2}
  p2: {pool: [1MD, 2MD, +3MD, 4MD, 1RD]}
  steps:
    - p1: play Defend
    - lacks: [pick 1RD]
    - p1: [pick 1MD, pick 2MD, pick +3MD]
  expect:
    p2: {pool: [4MD, 1RD]}
    next: p1 extra

- name: your own dice and modifiers may go, and it may stop early
  p1: {hand: [It = 05158], pool: [1MD], resources: 2}
  p2: {pool: [+2MD, 2RD]}
  steps:
    - p1: play It
    - offers: [pick 1MD, pick +2MD, done]
    - p1: [pick 1MD, done]
  expect: {p1: {pool: 0}, p2: {pool: 2}, next: p1 extra}
