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
