- name: it goes on a vehicle and may roll in
  p1: {hand: [Dorsal Turret], resources: 1, play: [Jet = vehicle support, Tank = vehicle support, Base = support]}
  luck: [2ID]
  steps:
    - p1: play Dorsal Turret
    - offers: [pick Jet, pick Tank]
    - p1: [pick Jet, yes]
  expect: {p1: {pool: [Dorsal Turret 2ID]}}
