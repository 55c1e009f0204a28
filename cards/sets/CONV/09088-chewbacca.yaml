- name: with another scoundrel of yours, even a support, he guards
  p1: {play: [Chewbacca, Crew = support scoundrel]}
  p2: {pool: [2RD]}
  steps:
    - p1: [activate Chewbacca, pick 2RD]
  expect:
    Chewbacca: damage 2
    p2: {pool: []}

- name: the opponent's scoundrel does not count
  p1: {play: [Chewbacca]}
  p2: {play: [Rogue = character scoundrel], pool: [2RD]}
  steps:
    - p1: activate Chewbacca
  expect:
    Chewbacca: not Guardian
    next: p2

- name: at six damage each of his damage dice is one higher, modifiers too
  p1: {play: [Chewbacca (elite damage 6)], pool: [Chewbacca 1RD, Chewbacca +2RD]}
  steps:
    - p1: [resolve Chewbacca 1RD, pick Chewbacca +2RD, pick Pawn2]
  expect:
    Pawn2: damage 5

- name: five damage is not enough
  p1: {play: [Chewbacca (damage 5)], pool: [Chewbacca 1RD]}
  steps:
    - p1: [resolve Chewbacca 1RD, pick Pawn2]
  expect:
    Pawn2: damage 1

- name: his resources and his upgrades' dice are unchanged
  p1: {play: [Chewbacca (damage 6), Gun = upgrade die 1RD 2RD 3RD 1Sh 1R - (on Chewbacca)], pool: [Chewbacca 1R, Gun 2RD]}
  steps:
    - p1: resolve Chewbacca 1R
    - p2: pass
    - p1: [resolve Gun 2RD, pick Pawn2]
  expect:
    Pawn2: damage 2
    p1: {resources: 1}

- name: an opponent who resolves his die gets no increase
  turn: p2
  p1: {play: [Chewbacca (damage 6)], pool: [Chewbacca 1RD]}
  p2: {hand: ["Steal = event cost 0; play: resolve one of opponent.pool"]}
  steps:
    - p2: [play Steal, pick Chewbacca]
  expect:
    Chewbacca: damage 7

- name: his die is raised when an event resolves it for resources
  source: Rules Reference, Queue, example 2
  p1: {play: [It = 09088 (damage 6)], hand: [Reap = 09097], pool: [It 2MD1], resources: 7}
  steps:
    - p1: [play Reap, pick Pawn2]
  expect: {p1: {resources: 7, pool: 0}}
