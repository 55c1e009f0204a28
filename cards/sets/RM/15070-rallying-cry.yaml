- name: after being dealt damage, even blocked, it removes a small opposing die
  turn: p2
  p1: {play: [A = yellow character (shields 1)], hand: [Rallying Cry], pool: [1F]}
  p2: {pool: [1ID, 2R, 3MD, "-"]}
  steps:
    - p2: resolve 1ID
    - p1: play Rallying Cry
    - offers: [pick 2R, pick -]
    - p1: pick 2R
  expect: {p2: {pool: 2}}

- name: damage from an earlier turn does not count
  turn: p2
  p1: {play: [A = yellow character], hand: [Rallying Cry]}
  p2: {pool: [1ID, 2R]}
  steps:
    - p2: resolve 1ID
    - p1: activate A
    - p2: resolve 2R
    - lacks: [play Rallying Cry]

- name: damage dealt during another opponent's turn does not count
  turn: p2
  p1: {hand: [It = 15070], play: [A = hero yellow character]}
  p2: {pool: [1R]}
  p3: {play: ["S = support; after opponents gain resources: deal 1 to characters hero"]}
  steps:
    - p2: resolve 1R
    - p3: pass
    - expect: {A: damage 1}
    - lacks: [play It]

- name: an opponent's last turn may have ended the round before
  p1: {play: [A = yellow character], hand: [It = 15070]}
  p2: {hand: ["Jab = event cost 0; Ambush; play: deal 1 to opponents.characters", 01129], resources: 3}
  turn: p2
  steps:
    - p2: [play Jab, play Hyperspace Jump]
    - p1: done
    - has: [play It]

- name: indirect damage from an opponent's die counts
  turn: p2
  p1: {play: [A = yellow character], hand: ["15070"]}
  p2: {pool: [1ID, 3RD, "-"]}
  steps:
    - p2: resolve 1ID
    - p1: play Rallying Cry
  expect:
    p2: {pool: [3RD]}

- name: damage that defeated the character counts
  turn: p2
  p1: {play: [A = yellow character, B = character (damage 9)], hand: ["15070"]}
  p2: {pool: [1RD, 2R]}
  steps:
    - p2: [resolve 1RD, pick B]
    - p1: play Rallying Cry
  expect:
    p2: {pool: []}

- name: an opponent's damage to themselves or the indirect cost does not count
  turn: p2
  p1: {play: [A = yellow character], hand: ["15070"]}
  p2: {pool: [1Ri1, 2F]}
  steps:
    - p2: resolve 1Ri1
    - lacks: [play Rallying Cry]
