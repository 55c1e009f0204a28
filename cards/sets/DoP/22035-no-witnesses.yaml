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

- name: the bounty pays its controller when the host's own side defeats it
  turn: p2
  p1: {play: [It = 22035 (on B)], pool: [1R, +1R]}
  p2: {play: [B = character (damage 9), C = character], pool: [1MD]}
  steps:
    - p2: [resolve 1MD, pick B]
    - p1: yes
  expect: {p1: {resources: 3, pool: [+1R]}}

- name: it pays out when the defeat eliminates a third player
  p1: {play: [It = 22035 (on B)], pool: [1MD, 1R]}
  p2: {play: [B = character (damage 9)]}
  p3: {}
  steps:
    - p1: [resolve 1MD, pick B, yes]
  expect: {p1: {resources: 3}}
