- name: a vehicle comes one cheaper and damaged
  p1: {hand: [Refit, Jet = support vehicle cost 3, Hut = support cost 1, Barge = support vehicle cost 4], resources: 2}
  steps:
    - p1: play Refit
  expect:
    Jet: in play damage 1
    p1: {resources: 0}

- name: a vehicle upgrade is played and damaged too
  p1: {hand: [It = 05113, Bike = 05064], resources: 1}
  steps:
    - p1: play It
  expect: {Bike: damage 1 on Pawn1, p1: {resources: 0}}

- name: the reprint plays a free vehicle and damages no other
  p1: {play: [A = character, Old = support vehicle], hand: [It = 20130, Jet = support vehicle cost 0]}
  steps:
    - p1: play It
  expect: {Jet: in play damage 1, Old: damage 0, p1: {resources: 0}}
