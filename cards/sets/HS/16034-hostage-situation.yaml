- name: one of your dice takes an opposing character die out of the game, even past upkeep
  p1: {hand: [Hostage Situation], pool: [1Sh], resources: 1}
  p2:
    play: [Foe = red character die 1RD 2RD 1MD 1Sh 1R -, Scout = red character die 1RD 2RD 1MD 1Sh 1R -]
    pool: [Foe 2RD, Scout 1R, upgrade 3RD]
  steps:
    - p1: play Hostage Situation
    - offers: [pick Foe 2RD, pick Scout 1R]
    - p1: pick Foe 2RD
    - expect: {p1: {pool: []}}
    - p2: pass
    - p1: [pass, pass]
    - p2: activate Foe
  expect: {round: 2, p2: {pool: []}}

- name: only the opponent can end it, which pays its owner and frees the die
  p1: {hand: [Hostage Situation], pool: [1Sh], resources: 1}
  p2: {play: [Foe = red character die 1RD 2RD 1MD 1Sh 1R -], pool: [Foe 2RD, 1R]}
  steps:
    - p1: play Hostage Situation
    - p2: resolve 1R
    - lacks: [use Hostage Situation]
    - p1: pass
    - p2: use Hostage Situation
    - expect: {p1: {resources: 1, discard: [Hostage Situation]}, p2: {resources: 1, pool: []}}
    - p1: pass
    - p2: activate Foe
  expect: {p2: {pool: 1}}

- name: with no die of your own it takes nothing
  p1: {hand: [Hostage Situation], resources: 1}
  p2: {play: [Foe = red character die 1RD 2RD 1MD 1Sh 1R -], pool: [Foe 2RD]}
  steps:
    - p1: play Hostage Situation
  expect: {p2: {pool: [Foe 2RD]}}

- name: no effect can roll the held die
  p1: {hand: [Hostage Situation], pool: [1Sh], resources: 1}
  p2: {play: [Foe = red character points 18 die 1RD 2RD 1MD 1Sh 1R -], pool: [Foe 2RD], hand: [Anticipation], resources: 1}
  steps:
    - p1: play Hostage Situation
    - p2: play Anticipation
  expect: {p2: {pool: []}, next: p1}

- name: the held die goes with its defeated character
  p1: {hand: [Hostage Situation, "Shot = event cost 0; play: defeat characters red"], pool: [1Sh], resources: 1}
  p2: {play: [Foe = red character die 1RD 2RD 1MD 1Sh 1R -, Monk = blue character], pool: [Foe 2RD]}
  steps:
    - p1: play Hostage Situation
    - p2: pass
    - p1: play Shot
    - p2: use Hostage Situation
  expect: {Foe: defeated dice 0, p2: {pool: []}}

- name: if it has left play by then, the die goes back to its own card
  p1: {hand: [Hostage Situation], pool: [1Sh], resources: 1}
  p2:
    play: [Foe = red character die 1RD 2RD 1MD 1Sh 1R -, "Trap = plot; after any card support is played: discard that"]
    pool: [Foe 2RD]
  steps:
    - p1: [play Hostage Situation, pick p2]
    - expect: {Hostage Situation: in discard, p2: {pool: []}}
    - p2: activate Foe
  expect: {p2: {pool: 1}}

- name: taken from play while its action waits, it stays where it went
  script: |
    card T1 "Order"
      plot
      action:
        waiting = opponents.supports
        use the action of waiting
        return waiting to hand
  turn: p2
  p1: {play: [It = 16034]}
  p2: {play: [Order]}
  steps:
    - p2: use Order
  expect: {It: in hand}

- name: a die whose removal is replaced is not held
  p1: {hand: [Hostage Situation], pool: [1Sh], resources: 1}
  p2: {play: [Foe = character spy die 1RD 2RD 1MD 1Sh 1R -, Pad = 14090 (on Foe)], pool: [Foe 2RD]}
  steps:
    - p1: play Hostage Situation
  expect: {Pad: in discard, p1: {pool: []}, p2: {pool: [Foe 2RD]}}
