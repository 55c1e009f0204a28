- name: its defeat gives two shields
  turn: p2
  p1: {play: [Senate Guard (damage 6), Ally = character]}
  p2: {pool: [2RD]}
  steps:
    - p2: [resolve 2RD, pick Senate Guard]
    - p1: pick Ally
  expect: {Ally: shields 2}

- name: elite, it rolls a baton die
  luck: [2MD]
  p1: {play: [Senate Guard (elite)]}
  steps:
    - p1: [activate Senate Guard, ability Senate Guard]
  expect: {p1: {pool: [Stun Baton 2MD]}}

- name: otherwise it only guards
  p1: {play: [Senate Guard]}
  p2: {pool: [2RD]}
  steps:
    - p1: [activate Senate Guard, ability Senate Guard Guardian, pick 2RD]
  expect: {Senate Guard: damage 2, p1: {pool: []}}

- name: it rolls no baton die if it is no longer elite by the time the ability resolves
  source: part 7, Trigger condition and After abilities
  p1: {play: [Jawa = 06004, Guard = 24090, Way = 07119 (on Guard)], hand: ["Go = event; play: activate you.characters"]}
  luck: [Jawa 1R]
  steps:
    - p1: [play Go, ability Jawa, ability Guard, "yes"]
  expect: {Way: in discard, Guard: not elite, p1: {pool: [Jawa 1R]}, next: p2}

- name: an elite one that Guardian defeats first still rolls the die
  p1: {play: [Guard = 24090 (elite damage 5), Ally = character]}
  p2: {pool: [2RD]}
  steps:
    - p1: [activate Guard, ability Guard Guardian, pick 2RD, pick Ally]
  expect: {Guard: defeated, Ally: shields 2, p1: {pool: 1}, next: p2}

- name: two guards that fall together each give shields
  p1: {play: [A = 24090 (damage 6), B = 24090 (damage 6), C = character]}
  p2: {pool: [2ID]}
  turn: p2
  steps:
    - p2: resolve 2ID
    - p1: [1 to A, 1 to B, ability A, pick C, pick Pawn2]
  expect: {C: shields 2, Pawn2: shields 2}
