- name: a vehicle comes one cheaper and damaged
  p1: {hand: [Refit, Jet = support vehicle cost 3, Hut = support cost 1, Barge = support vehicle cost 4], resources: 2}
  steps:
    - p1: play Refit
  expect:
    Jet: in play damage 1
    p1: {resources: 0}
