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
