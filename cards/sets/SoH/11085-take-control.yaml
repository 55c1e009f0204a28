- name: the vehicle is borrowed for nothing
  p1: {hand: [It = 11085], resources: 1, discard: [Own = support vehicle cost 0], play: [A = character]}
  p2: {discard: [Tank = support vehicle cost 5, Hut = support cost 0], play: [B = character]}
  steps:
    - p1: [play It]
  expect:
    Tank: in play controller p1
    p1: {resources: 0}

- name: it goes back in the upkeep
  p1: {hand: [It = 11085], resources: 1, play: [A = character]}
  p2: {discard: [Tank = support vehicle cost 5], play: [B = character]}
  steps:
    - p1: [play It]
    - p2: [pass]
    - p1: [pass]
  expect:
    p2: {discard: [Tank]}
    round: 2

- name: a vehicle upgrade can be borrowed, and goes back
  p1: {hand: [It = 11085], resources: 1, play: [A = character]}
  p2: {discard: [Bike = 05064]}
  steps:
    - p1: play It
    - expect: {Bike: on A}
    - p2: pass
    - p1: pass
  expect: {p2: {discard: [Bike]}, round: 2}
