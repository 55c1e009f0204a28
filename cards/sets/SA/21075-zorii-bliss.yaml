- name: a piloted vehicle's resource deals both kinds of damage
  luck: [Zorii Bliss 2ID]
  p1: {play: [Zorii Bliss, Jet = support vehicle die 1R 1R 1R 1R 1R 1R]}
  steps:
    - p1: [activate Zorii Bliss, yes]
    - p2: pass
    - p1: [resolve Jet 1R, pick Pawn2]
  expect:
    Pawn2: damage 2
    next: p2

- name: without a pilot only the indirect damage is dealt, and other dice do nothing
  p1: {play: [Zorii Bliss], pool: [support vehicle 1R, support 2R, support vehicle 1Sh]}
  steps:
    - p1: [resolve 1R, resolve 2R]
    - p2: pass
    - p1: [resolve 1Sh, pick Zorii Bliss]
  expect:
    Pawn2: damage 1
    next: p2

- name: a vehicle's modifier with no symbol shows no resource
  p1: {play: [Zorii Bliss, Grunt = character trooper die 1R 1R 1R 1R 1R 1R, "11134"], pool: [Grunt 1R, AT-RT +1*]}
  steps:
    - p1: [resolve Grunt 1R, pick AT-RT +1*]
  expect: {Pawn2: damage 0, p1: {resources: 2}}

- name: it is enough that the vehicle was piloted when its die was resolved
  p1: {play: [Zorii Bliss (damage 9 piloting Jet), Jet = support vehicle die 1R 1R 1R 1R 1R 1R, Mate = character], pool: [Jet 1R]}
  p2: {play: [Cultist Of The Sith Eternal (damage 4), Lord = character sith]}
  steps:
    - p1: resolve Jet 1R
    - p2: 1 to Cultist Of The Sith Eternal
    - p1: [2 to Zorii Bliss, pick Lord]
  expect: {Zorii Bliss: defeated, Lord: damage 1}

- name: a vehicle's resource modifier counts beside another die
  p1: {play: [Zorii Bliss, Jet = support vehicle die +1R +1R +1R +1R +1R +1R], pool: [2R, Jet +1R]}
  steps:
    - p1: [resolve 2R, pick Jet +1R]
  expect: {Pawn2: damage 1, p1: {resources: 3}}

- name: a vehicle's resource side resolved as ranged damage shows no resource
  p1: {play: [Zorii Bliss], pool: [support vehicle 1R], hand: [Cheap Shot]}
  steps:
    - p1: [play Cheap Shot, pick Pawn2]
  expect: {Pawn2: damage 1}
