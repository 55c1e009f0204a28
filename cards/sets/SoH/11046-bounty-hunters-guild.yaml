- name: an enemy holds four downgrades, and a bounty activates a hunter
  p1: {play: [Bounty Hunters' Guild, A = bounty-hunter character, C = character, One = downgrade (on B), Two = downgrade (on B), Three = downgrade (on B)], hand: [Mark = bounty downgrade cost 0, Jinx = downgrade cost 0]}
  p2: {play: [B = character]}
  steps:
    - p1: [play Mark, yes]
    - expect: {A: exhausted, Mark: on B}
    - p2: pass
    - p1: play Jinx
    - offers: [pick One, pick Two, pick Three, pick Mark, pick Jinx]

- name: an opponent's bounty activates no one
  turn: p2
  p1: {play: [A = character bounty-hunter, It = 11046]}
  p2: {play: [B = character bounty-hunter], hand: [Mark = downgrade bounty cost 0]}
  steps:
    - p2: play Mark
  expect: {A: ready, B: ready, next: p1}

- name: two copies let an enemy hold five, and a support hunter can be activated
  p1:
    play: [A = character, 2x 11046, Droid = support bounty-hunter die 1R 1R 1R 1R 1R 1R, 4x Cut = downgrade (on B)]
    hand: [Price = downgrade bounty cost 0]
  p2: {play: [B = character]}
  steps:
    - p1: [play Price, "ability Bounty Hunters' Guild", "yes"]
  expect: {Price: on B, Droid: exhausted, p1: {discard: []}}
