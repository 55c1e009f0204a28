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
