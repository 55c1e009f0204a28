- name: Chewbacca takes one to roll and resolve it
  p1: {hand: [Chewbacca's Blaster Rifle], resources: 3, play: [Chewbacca = character]}
  luck: [3RD]
  steps:
    - p1: [play Chewbacca's Blaster Rifle, yes, yes, pick Pawn2]
  expect: {Chewbacca: damage 1, Pawn2: damage 3}

- name: another only rolls it
  p1: {hand: [Chewbacca's Blaster Rifle], resources: 3}
  luck: [3RD]
  steps:
    - p1: [play Chewbacca's Blaster Rifle, yes]
  expect: {Pawn1: damage 1, p1: {pool: [Chewbacca's Blaster Rifle 3RD]}, next: p2}

- name: redeploying to Chewbacca does not make him the character that was damaged
  p1:
    play: [A = character (damage 9), Chewie = 09088, "Rack = support; ongoing: you.upgrades gain Redeploy"]
    hand: [It = 09102]
    resources: 3
  luck: [2RD]
  steps:
    - p1: [play It, pick A, yes, yes]
  expect:
    It: on Chewie
    p1: {pool: [It 2RD]}
    next: p2

- name: with two dice it rolls only one
  p1: {play: [A = character, "Forge = support; after any card upgrade is played by you: promote that"], hand: [It = 09102], resources: 4}
  steps:
    - p1: [play It, ability Forge, "yes"]
  expect: {It: dice 2, p1: {pool: 1}}

- name: a shield that blocks the damage still pays
  p1: {play: [A = character (shields 1)], hand: [Chewbacca's Blaster Rifle], resources: 3}
  luck: [3RD]
  steps:
    - p1: [play Chewbacca's Blaster Rifle, yes]
  expect: {A: shields 0 damage 0, p1: {pool: [Chewbacca's Blaster Rifle 3RD]}}

- name: a bearer whom the damage defeats rolls nothing
  p1: {play: [A = character (damage 9), B = character], hand: [Chewbacca's Blaster Rifle], resources: 3}
  steps:
    - p1: [play Chewbacca's Blaster Rifle, pick A, yes]
  expect: {A: defeated, p1: {pool: []}}

- name: played on an ally, it rolls into the pool of whoever played it
  alliances: true
  p1: {hand: [Chewbacca's Blaster Rifle], resources: 3}
  p2: {play: [A = character]}
  p3: {}
  p4: {}
  luck: [3RD]
  steps:
    - p1: [play Chewbacca's Blaster Rifle, pick A, yes]
  expect: {A: damage 1, p1: {pool: 1}}

- name: with the reprint, Chewbacca pays the side's cost, and does not raise the die
  p1: {hand: [It = 20188], resources: 4, play: [Chewie = 09088 (damage 6)]}
  luck: [4RD1]
  steps:
    - p1: [play It, "yes", "yes", pick Pawn2]
  expect: {Chewie: damage 7, Pawn2: damage 4, p1: {resources: 0}}

- name: discarded at once for the upgrade limit, it may still damage its bearer and rolls nothing
  p1: {play: [A = 09088, U = upgrade (on A), V = upgrade (on A), W = upgrade (on A)], hand: [It = 09102], resources: 3, replaced: true}
  steps:
    - p1: [play It, pick It, "yes"]
  expect: {A: damage 1, p1: {pool: 0}, next: p2}
