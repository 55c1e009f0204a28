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
