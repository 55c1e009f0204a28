- name: a droid mod comes from hand or discard pile for one less
  p1: {play: [Chopper], resources: 1, hand: ["Arm = mod upgrade cost 1; modify droid", "Turret = mod upgrade cost 1; modify vehicle support", Gun = upgrade cost 1], discard: ["Leg = mod upgrade cost 2; modify droid"]}
  steps:
    - p1: use Chopper
    - offers: [pick Arm, pick Leg]
    - p1: pick Leg
  expect: {Leg: on Chopper, p1: {resources: 0}}

- name: a vehicle mod cannot be played on him
  p1: {play: [Chopper, V = support vehicle die 1MD 2RD 2ID 1Sh 1R -], discard: [Arc Caster, "M = upgrade mod cost 2; modify droid"], resources: 1}
  steps:
    - p1: use Chopper
  expect: {M: on Chopper, Arc Caster: in discard, p1: {resources: 0}}

- name: the mod goes on him and on no other droid
  p1: {play: [Chopper, Pal = droid character], hand: [Arm = mod upgrade cost 0; modify droid]}
  steps:
    - p1: use Chopper
  expect: {Arm: on Chopper, p1: {resources: 0}}
