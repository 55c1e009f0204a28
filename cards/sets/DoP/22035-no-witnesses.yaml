- name: the defeat resolves a die for two more
  p1: {play: [No Witnesses (on Foe)], pool: [1RD, 1R]}
  p2: {play: [Foe = character (damage 9), Pal = character]}
  steps:
    - p1: [resolve 1RD, pick Foe, yes]
  expect:
    p1: {resources: 3}

- name: it needs a yellow character
  p1: {hand: [No Witnesses], resources: 0}
  steps:
    - lacks: [play No Witnesses]
