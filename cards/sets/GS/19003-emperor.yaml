- name: it goes only on a unique red or blue leader, who gets three shields
  p1:
    play:
      - Moff = unique red character leader
      - Seer = unique blue character leader
      - Boss = unique yellow character leader
      - Officer = red character leader
      - Ace = unique red character
    hand: [Emperor]
    resources: 5
  steps:
    - p1: play Emperor
    - offers: [pick Moff, pick Seer]
    - p1: pick Seer
  expect:
    Seer: shields 3
    Moff: shields 0

- name: each of the host's character dice may add two indirect damage, and no other die does
  p1:
    play: [Moff = unique red character leader die 1R 2R 1F 1Sh 1RD - (elite), Emperor (on Moff)]
    pool: [Moff 1R, Moff 2R, Emperor 2R, character 3R]
  steps:
    - p1: [resolve Moff 1R, yes, resolve Moff 2R, no, resolve Emperor 2R, resolve 3R]
  expect:
    Pawn2: damage 2
    p1: {resources: 8}
    next: p2

- name: a host's modifier counts too, but not a die that an opponent resolves
  p1: {play: [A = unique red character leader die 1RD +2R 3RD 1Sh 1R - (elite), It = 19003 (on A)], pool: [A +2R, A 1Sh, 1R]}
  p2: {play: [Foe = red character], hand: [Sensor Placement], resources: 2}
  turn: p2
  steps:
    - p2: [play Sensor Placement, resolve A 1Sh, pick Foe]
    - p1: [resolve 1R, pick A +2R, "yes"]
  expect: {Foe: damage 1 shields 0, A: damage 0, p1: {resources: 3}}
