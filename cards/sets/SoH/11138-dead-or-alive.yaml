- name: it needs a bounty hunter
  p1: {hand: [Dead Or Alive], resources: 1}
  steps:
    - lacks: [play Dead Or Alive]

- name: the quarry's activation pays
  p1: {hand: [Dead Or Alive], resources: 1, play: [A = bounty-hunter character]}
  steps:
    - p1: play Dead Or Alive
    - p2: activate Pawn2
    - p1: yes
  expect: {p1: {resources: 1}}

- name: so does its defeat
  p1: {play: [Dead Or Alive (on B)], pool: [1MD]}
  p2: {play: [B = character (damage 9), C = character]}
  steps:
    - p1: [resolve 1MD, pick B, yes]
  expect: {p1: {resources: 1}}
