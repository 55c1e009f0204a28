- name: the host's own damage sides pay resources, and its upgrade's do not
  p1: {play: [Monk = blue character, Refusal (on Brute)]}
  p2:
    play: [Brute = unique red character points 9/12 die 2RD 3MD 2ID 1Sh 1R - (elite), Gun = upgrade die 1RD 1RD 1RD 1R 1R - (on Brute)]
    pool: [Brute 2RD, Brute 3MD, Gun 1RD]
  turn: p2
  steps:
    - p2: [resolve Brute 2R, resolve Brute 3R]
  expect: {p2: {resources: 5, pool: [Gun 1RD]}, Monk: damage 0}

- name: damage dealt to the host ends it even if shields stop it all
  p1: {play: [Monk = blue character, Refusal (on Brute)], pool: [1MD]}
  p2: {play: [Brute = red character die 2RD 3MD 2ID 1Sh 1R - (shields 1)], pool: [Brute 2RD]}
  steps:
    - p1: [resolve 1MD, pick Brute]
    - p2: [resolve Brute 2RD, pick Monk]
  expect: {Monk: damage 2, Brute: damage 0, p1: {discard: [Refusal]}}

- name: damage to a teammate leaves it
  p1: {play: [Monk = blue character, Refusal (on Brute)], pool: [1MD]}
  p2: {play: [Brute = red character, Scout = red character]}
  steps:
    - p1: [resolve 1MD, pick Scout]
  expect: {Refusal: on Brute}

- name: the changed sides keep their plus and cost, and are safe from what removes damage
  p1: {play: [Monk = blue character, Refusal (on Brute)], hand: ["Duck = event cost 0; play: remove dice showing damage"]}
  p2: {play: [Brute = unique red character points 9/12 die +2RD 3MD1 2ID 1Sh 1R - (elite)], pool: [Brute +2RD, Brute 3MD1, 1RD], resources: 1}
  steps:
    - p1: play Duck
    - p2: [resolve Brute 3R1, pick Brute +2R]
  expect: {p2: {resources: 5, pool: []}}

- name: damage that is moved onto the host leaves it
  p1: {play: [A = character (damage 1), It = 11060 (on Foe)], hand: ["Shift = event cost 0; play: move 1 damage from you.characters to opponent.characters"]}
  p2: {play: [Foe = character die 2ID 2RD 3MD 1Sh 1R -], pool: [Foe 2ID]}
  steps:
    - p1: play Shift
    - p2: resolve Foe 2R
  expect: {Foe: damage 1, It: on Foe, p2: {resources: 2}}
