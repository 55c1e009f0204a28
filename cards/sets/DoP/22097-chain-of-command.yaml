- name: it carries a fallen host's die to the next leader
  turn: p2
  p1: {play: [Ace = character die 2R 2R 2R 2R 2R 2R (damage 9), Pal = character, Chain Of Command (on Ace)]}
  p2: {pool: [1RD]}
  steps:
    - p2: [resolve 1RD, pick Ace]
    - p1: [yes, activate Pal]
  expect:
    Chain Of Command: dice 1 on Pal
    Pal: leader
    p1: {pool: 1}
