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

- name: the reprint pays when you activate the quarry, with no bounty hunter left
  p1: {play: [A = character, It = 20115 (on B), "Prod = support; action: activate opponent.characters"]}
  p2: {play: [B = character]}
  steps:
    - p1: [use Prod, "yes"]
  expect: {p1: {resources: 1}, p2: {resources: 0}}

- name: a defeat that eliminates the opponent pays too
  p1: {play: [A = character, It = 11138 (on B)], pool: [1MD]}
  p2: {play: [B = character (damage 9)]}
  p3: {}
  steps:
    - p1: [resolve 1MD, pick B, "yes"]
  expect: {p1: {resources: 1}}
