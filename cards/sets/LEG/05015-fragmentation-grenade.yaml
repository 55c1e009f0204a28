- name: a resource keeps it
  p1: {play: [A = character, Fragmentation Grenade (on A)], pool: [Fragmentation Grenade 3ID], resources: 1}
  steps:
    - p1: [resolve Fragmentation Grenade 3ID, yes]
  expect:
    Fragmentation Grenade: on A
    Pawn2: damage 3
    p1: {resources: 0}

- name: unpaid it is discarded
  p1: {play: [A = character, Fragmentation Grenade (on A)], pool: [Fragmentation Grenade 3ID], resources: 1}
  steps:
    - p1: [resolve Fragmentation Grenade 3ID, no]
  expect:
    Fragmentation Grenade: in discard
    p1: {resources: 1}

- name: its controller pays when an opponent resolves it
  p1: {hand: [Paid Off], resources: 2}
  p2: {play: [A = character, Fragmentation Grenade (on A)], pool: [Fragmentation Grenade 3ID]}
  steps:
    - p1: play Paid Off
    - p2: yes
  expect: {A: damage 3, Fragmentation Grenade: on A, p2: {resources: 1}}

- name: one that has left play meanwhile stays where it is
  p1: {play: [A = character, It = 05015 (on A)], pool: [It 1ID], hand: [Toss]}
  script: |
    card X1 "Toss"
      event cost 0
      play:
        resolve you.pool
        return you.upgrades to hand
  steps:
    - p1: play Toss
  expect: {It: in hand, Pawn2: damage 1}
