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
