- name: the first drop marks it
  p1: {play: [A = character, Ship = support vehicle, It = 14074 (on Ship)], pool: [It 2ID]}
  steps:
    - p1: [resolve It 2ID]
  expect: {It: damage 1}

- name: the second spends it
  p1: {play: [A = character, Ship = support vehicle, It = 14074 (damage 1 on Ship)], pool: [It 2ID]}
  steps:
    - p1: [resolve It 2ID]
  expect: {It: in discard}

- name: it goes on a vehicle
  p1: {play: [A = character, Ship = support vehicle, Bank = support], hand: [It = 14074], resources: 2}
  steps:
    - p1: [play It]
  expect: {It: on Ship}

- name: damage from elsewhere waits for the next drop
  p1: {play: [Ship = 16061]}
  p2: {play: [Tank = support vehicle, Proton Bombs (damage 1 on Tank)]}
  luck: [Ship -]
  steps:
    - p1: [activate Ship, "yes", pick Proton Bombs]
  expect: {Proton Bombs: damage 2 in play}
