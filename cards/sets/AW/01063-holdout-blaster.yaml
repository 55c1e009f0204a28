- name: it outlives its bearer
  p1: {play: [A = character (damage 9), B = character, Holdout Blaster (on A)]}
  p2: {pool: [1RD]}
  turn: p2
  steps:
    - p2: [resolve 1RD, pick A]
    - p1: yes
  expect:
    A: defeated
    Holdout Blaster: on B

- name: playing it grants an action
  p1: {hand: [Holdout Blaster], resources: 2}
  steps:
    - p1: play Holdout Blaster
  expect:
    next: p1 extra

- name: it has both Ambush and Redeploy
  p1: {hand: [It = 01063], resources: 2}
  steps:
    - p1: play It
  expect:
    It: Redeploy
    next: p1 extra
