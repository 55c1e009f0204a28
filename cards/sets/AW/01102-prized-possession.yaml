- name: keeps a character die from being rolled
  p1: {hand: [Prized Possession], resources: 4}
  p2: {play: [Foe = character die 1RD 2RD 3RD 1Sh 1R -, Pal = character die 1MD 2MD 3MD 1Sh 1R -, Gun = upgrade cost 1 die 4RD 4RD 4RD 4RD 4RD 4RD (on Foe)], pool: [Foe 3RD, Pal 1MD, Gun 4RD]}
  steps:
    - p1: [play Prized Possession, yes]
    - offers: [pick Foe 3RD, pick Pal 1MD]
    - p1: pick Foe 3RD
    - p2: activate Foe
    - p1: activate Pawn1
  expect:
    p2: {pool: [Pal 1MD, Gun 4RD]}
    p1: {pool: []}

- name: the die goes home when the upgrade leaves play
  p1: {hand: [Prized Possession], resources: 4}
  p2: {play: [Foe = character die 1RD 2RD 3RD 1Sh 1R -], pool: [Foe 3RD], hand: ["Wreck = event cost 0; play: discard upgrades"]}
  luck: [Foe 2RD]
  steps:
    - p1: [play Prized Possession, yes]
    - p2: play Wreck
    - p1: pass
    - p2: activate Foe
  expect:
    p2: {pool: [Foe 2RD]}

- name: can be declined
  p1: {hand: [Prized Possession], resources: 4}
  p2: {play: [Foe = character die 1RD 2RD 3RD 1Sh 1R -], pool: [Foe 3RD]}
  steps:
    - p1: [play Prized Possession, no]
  expect:
    p2: {pool: [Foe 3RD]}

- name: the held die is under your control
  source: FAQ, Endurance and Prized Possession
  p1: {hand: [Prized Possession, "Tally = event cost 0; play: gain count you.dice resources"], resources: 4}
  p2: {play: [Foe = character die 1RD 2RD 3RD 1Sh 1R -], pool: [Foe 3RD]}
  steps:
    - p1: [play Prized Possession, yes]
    - p2: pass
    - p1: play Tally
  expect:
    p1: {resources: 1}

- name: a die whose removal is replaced is not held
  p1: {hand: [It = 01102], resources: 4}
  p2: {play: [Foe = spy character die 1RD 2RD 3RD 1Sh 1R -, Pad = 14090 (on Foe)], pool: [Foe 3RD]}
  steps:
    - p1: [play It, yes]
  expect: {Pad: in discard, p2: {pool: [Foe 3RD]}}

- name: an elite character still rolls its other die
  p1: {hand: [It = 01102], resources: 4}
  p2: {play: [Foe = 01035 (elite)], pool: [Foe 3MD]}
  steps:
    - p1: [play It, yes]
    - p2: activate Foe
  expect: {p2: {pool: 1}}

- name: discarded to the upgrade limit, it holds nothing
  p1: {play: [A = character, U = upgrade (on A), V = upgrade (on A), W = upgrade (on A)], hand: [It = 01102], resources: 4, replaced: true}
  p2: {play: [Foe = character die 1RD 2RD 3RD 1Sh 1R -], pool: [Foe 3RD]}
  steps:
    - p1: [play It, pick It, yes]
    - p2: activate Foe
  expect: {It: in discard, p2: {pool: 1}}

- name: the die stays held when the upgrade moves
  p1: {play: [A = blue character (damage 9), Servant = 03009], hand: [It = 01102], resources: 4}
  p2: {play: [Foe = character die 1RD 2RD 3RD 1Sh 1R -], pool: [Foe 3RD, 1MD]}
  steps:
    - p1: [play It, pick A, yes]
    - p2: [resolve 1MD, pick A]
    - p1: [yes, pass]
    - p2: activate Foe
  expect: {It: on Servant, p2: {pool: []}}
