- name: with the form the attacker gains shields
  p1: {play: [Monk = blue character, 18093 (on Monk)], hand: [Saber Swarm], resources: 1, pool: [Ataru Mastery 2MD]}
  p2: {pool: [1R]}
  steps:
    - p1: [play Saber Swarm, pick Pawn2]
  expect: {Pawn2: damage 2, Monk: shields 2, p2: {pool: []}}

- name: without it there are none
  p1: {play: [Monk = blue character die 1MD 2RD 1Sh 1R 3ID -], hand: [Saber Swarm], resources: 1, pool: [Monk 1MD]}
  p2: {pool: [1R]}
  steps:
    - p1: [play Saber Swarm, pick Pawn2]
  expect: {Monk: shields 0, p2: {pool: []}}

- name: a support die will not do
  p1: {hand: [Saber Swarm], resources: 1, pool: [support 1MD]}
  p2: {pool: [1R]}
  steps:
    - p1: play Saber Swarm
  expect: {p2: {pool: [1R]}}

- name: an upgrade's die is resolved and removes a die
  p1: {play: [Jedi = blue character, Blade = upgrade die 2MD 1R 1R 1R 1R - (on Jedi), Ataru Mastery (on Jedi)], hand: [It = 18091], pool: [Blade 2MD], resources: 1}
  p2: {pool: [2RD]}
  steps:
    - p1: [play It, pick Pawn2]
  expect: {Pawn2: damage 2, p2: {pool: 0}}

- name: a shield that can be resolved as melee will do
  p1: {play: [Luke = 07056], hand: [It = 18091], pool: [Luke 1Sh], resources: 1}
  p2: {pool: [2RD]}
  steps:
    - p1: [play It, pick Pawn2]
  expect: {Pawn2: damage 1, p2: {pool: 0}}
