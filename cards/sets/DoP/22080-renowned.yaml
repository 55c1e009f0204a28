- name: it modifies its host's die and no other
  p1: {play: [Ace = unique character die 1R 1R 1R 1R 1R 1R, Renowned (on Ace)], pool: [Ace 1R, character 2R, Renowned +1*]}
  steps:
    - p1: [resolve 2R, resolve Ace 1R, pick Renowned +1*]
  expect:
    p1: {resources: 4, pool: []}

- name: it needs a unique host
  p1: {hand: [Renowned], resources: 1, play: [Grunt = character]}
  steps:
    - lacks: [play Renowned]

- name: it modifies a resource, but not an upgrade's die
  p1: {play: [A = unique character die 1RD 2RD 3RD 1Sh 1R -, W = upgrade die 1RD 2RD 3RD 1Sh 1R - (on A), It = 22080 (on A)], pool: [A 1R, W 2RD, It +1*]}
  steps:
    - p1: [resolve W 2RD, pick Pawn2]
    - p2: pass
    - p1: [resolve A 1R, pick It +1*]
  expect: {Pawn2: damage 2, p1: {resources: 2}}
