- name: resolving it marks a support, and its own marks become damage
  p1: {play: [Hera's Prototype B6 (damage 2)], pool: [Hera's Prototype B6 1R]}
  p2: {play: [Tank = support]}
  steps:
    - p1: [resolve Hera's Prototype B6 1R, pick Hera's Prototype B6]
    - p2: pass
    - p1: [use Hera's Prototype B6, number 2]
  expect:
    Hera's Prototype B6: damage 1
    Pawn2: damage 2

- name: playing it gives another action
  p1: {hand: [Hera's Prototype B6], resources: 3}
  steps:
    - p1: play Hera's Prototype B6
  expect:
    next: p1 extra

- name: resolving it as a modifier marks a support too
  p1: {play: [It = 22065], pool: [It +2ID, 1ID]}
  steps:
    - p1: [resolve 1ID, pick It +2ID]
  expect: {It: damage 1, Pawn2: damage 3}
