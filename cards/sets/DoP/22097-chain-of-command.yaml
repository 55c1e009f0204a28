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

- name: it gains one die of an elite host, which its next host rolls
  p1: {pool: [2MD]}
  p2: {play: [F = character points 8/10 die 1MD 1MD 1MD 1MD 1MD 1MD (elite damage 9), G = character, It = 22097 (on F)]}
  steps:
    - p1: [resolve 2MD, pick F]
    - p2: [yes, activate G]
  expect:
    G: leader
    p2: {pool: 1}

- name: the special of the die that it gained still works
  p1: {pool: [2MD]}
  p2: {play: [F = 07055 (damage 9), G = character, It = 22097 (on F)]}
  luck: [Sp]
  steps:
    - p1: [resolve 2MD, pick F]
    - p2: [yes, activate G]
    - p1: pass
    - p2: [resolve It Sp, pick Pawn1]
  expect:
    Pawn1: damage 2

- name: a second fallen host adds a second die
  p1: {pool: [2MD, 3MD]}
  p2: {play: [F = 07055 (damage 9), G = 15027 (damage 6), H = character, It = 22097 (on F)], pool: [F 1MD]}
  steps:
    - p1: [resolve 2MD, pick F]
    - p2: [yes, pick G]
    - expect: {p2: {pool: 0}}
    - p1: [resolve 3MD, pick G]
    - p2: [yes, activate H]
  expect:
    p2: {pool: 2}

- name: once discarded it forgets the die, and the fallen host returns with it
  p1: {pool: [2MD]}
  p2: {play: [F = red character die 1MD 1MD 1MD 1MD 1MD 1MD (damage 9), G = character, It = 22097 (on F)], hand: [Ranks = 01070, "Back = event cost 0; play: play one of you.discard upgrade on characters not red"], resources: 6}
  steps:
    - p1: [resolve 2MD, pick F]
    - p2: [no, play Back]
    - p1: pass
    - p2: play Ranks
  expect:
    It: dice 0 on G
    F: dice 1 not defeated
