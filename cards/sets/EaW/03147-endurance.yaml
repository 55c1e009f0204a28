- name: it rolls back one of the dice that the opponent just removed
  turn: p2
  p1:
    play: [Ace = character die 1RD 2RD 3RD 1Sh 1R -, Mate = character die 1RD 2RD 3RD 1Sh 1R -, Cook = character die 1RD 2RD 3RD 1Sh 1R -]
    pool: [Ace 1RD, Mate 2RD]
    hand: [Endurance]
    resources: 1
  p2: {play: [Foe = character die 1RD 2RD 3RD 1Sh 1R -], pool: [Foe 1R], hand: ["Jam = event cost 0; play: remove dice"]}
  luck: [Mate 3RD]
  steps:
    - p2: play Jam
    - p1: play Endurance
    - offers: [pick Ace die, pick Mate die]
    - p1: pick Mate die
  expect:
    p1: {pool: [Mate 3RD]}

- name: a removal two turns ago is too old
  turn: p2
  p1: {play: [Ace = character die 1RD 2RD 3RD 1Sh 1R -], pool: [Ace 1RD, 1R], hand: [Endurance], resources: 1}
  p2: {hand: ["Jam = event cost 0; play: remove dice showing ranged"]}
  steps:
    - p2: play Jam
    - has: [play Endurance]
    - p1: resolve 1R
    - p2: pass
    - lacks: [play Endurance]

- name: it can follow an extra action of yours
  turn: p2
  p1: {play: [Ace = character die 1RD 2RD 3RD 1Sh 1R -], pool: [Ace 1RD], hand: [Endurance, Trick = event cost 0; Ambush], resources: 1}
  p2: {hand: ["Jam = event cost 0; play: remove dice"]}
  steps:
    - p2: play Jam
    - p1: [play Trick, play Endurance]
  expect:
    p1: {pool: 1}

- name: a die removed in your own turn does not count
  p1: {play: [Ace = character die 1RD 2RD 3RD 1Sh 1R -], pool: [Ace 1RD], hand: [Endurance, "Jam = event cost 0; Ambush; play: remove dice"], resources: 1}
  steps:
    - p1: play Jam
    - lacks: [play Endurance]
    - p1: pass
    - p2: pass
    - lacks: [play Endurance]

- name: a die that the opponent resolved was not removed
  turn: p2
  p1: {play: [Ace = character die 1RD 2RD 3RD 1Sh 1R -], pool: [Ace 1R], hand: [Endurance], resources: 1}
  p2: {hand: ["Steal = event cost 0; play: resolve one of opponent.pool"]}
  steps:
    - p2: play Steal
    - lacks: [play Endurance]

- name: a removal in the round before does not count
  turn: p2
  p1: {play: [Ace = character die 1RD 2RD 3RD 1Sh 1R -], pool: [Ace 1RD], hand: [Endurance], resources: 1}
  p2: {hand: [Jam]}
  script: |
    card X1 "Jam"
      event cost 0
      play:
        remove dice
        end the action phase
  steps:
    - p2: play Jam
    - p1: done
    - lacks: [play Endurance]
  expect:
    round: 2
    next: p1

- name: a die held on the opponent's card is no longer yours
  source: FAQ, Prized Possession
  turn: p2
  p1: {play: [Ace = character die 1RD 2RD 3RD 1Sh 1R -], pool: [Ace 1RD], hand: [Endurance], resources: 1}
  p2: {play: [Cage]}
  script: |
    card X1 "Cage"
      support cost 1
      action:
        prize = remove one of dice
        hold prize on self
  steps:
    - p2: use Cage
    - lacks: [play Endurance]

- name: a die that has already come back cannot be rolled again
  turn: p2
  p1: {play: [TIE Fighter Squadron], pool: [TIE Fighter Squadron 1RD], hand: [Endurance, Filler], resources: 1}
  p2: {hand: ["Jam = event cost 0; play: remove dice"]}
  luck: [2ID]
  steps:
    - p2: play Jam
    - p1: [yes, pick Filler, play Endurance]
  expect:
    p1: {pool: [TIE Fighter Squadron 2ID]}

- name: played during the opponent's turn, it looks at their turn before
  turn: p2
  p1: {play: [Ace = character die 1RD 2RD 3RD 1Sh 1R -], pool: [Ace 1RD, 1R], hand: [Endurance]}
  p2: {play: ["Parley = support; action: by opponent: gain 1 action"], hand: ["Jam = event cost 0; play: remove dice showing ranged"]}
  steps:
    - p2: play Jam
    - p1: resolve 1R
    - p2: use Parley
    - has: [play Endurance]

- name: neither last round's turn nor the one under way counts
  script: |
    card T1 "Twice"
      support
      action:
        by opponent: roll opponent.characters.dice
        remove opponent.pool
        if round == 1: end the action phase
        else: by opponent: gain 1 action
  turn: p2
  p1: {play: [A = blue character die 1MD 1RD 1Sh 1R 1F 1Dr], hand: [It = 03147, Filler], resources: 1}
  p2: {controls: true, play: [Twice]}
  steps:
    - p2: use Twice
    - p1: done
    - p2: use Twice
    - lacks: [play It]

- name: a set-aside die that was removed does not let it be played
  p1: {hand: [03147, "Call = event; play: roll a die of card 01035"], resources: 1}
  p2: {hand: ["Sweep = event; play: remove opponent.pool"]}
  steps:
    - p1: play Call
    - p2: play Sweep
    - lacks: [play Endurance]
