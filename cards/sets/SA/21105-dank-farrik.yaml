- name: after a removal it renews and rerolls everything
  turn: p2
  luck: [1R, 1R]
  p1: {discard: [Dank Farrik], pool: [2RD, 2MD]}
  p2: {hand: ["Jam = event cost 0; play: remove one of opponent.pool"], pool: [3RD]}
  steps:
    - p2: [play Jam, pick 2RD]
    - p1: renew Dank Farrik
  expect:
    p1: {pool: [1R], aside: [Dank Farrik]}
    p2: {pool: [1R]}

- name: their own die's removal does not allow it
  turn: p2
  p1: {hand: [Dank Farrik], resources: 0, pool: [2RD]}
  p2: {hand: ["Jam = event cost 0; play: remove you.pool"], pool: [3RD]}
  steps:
    - p2: play Jam
    - lacks: [play Dank Farrik]

- name: during the opponent's turn, it looks at their turn before
  turn: p2
  p1: {play: [A = character], hand: [It = 21105], pool: [1R]}
  p2: {play: ["Truce = support; action: by opponent: gain 1 action", "Jammer = support; action: remove opponent.pool"]}
  steps:
    - p2: use Jammer
    - p1: activate A
    - p2: use Truce
    - has: [play It]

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
  p1: {play: [A = blue character die 1MD 1RD 1Sh 1R 1F 1Dr], hand: [It = 21105, Filler], resources: 1}
  p2: {controls: true, play: [Twice]}
  steps:
    - p2: use Twice
    - p1: done
    - p2: use Twice
    - lacks: [play It]

- name: a removal by Guardian allows it
  p1: {play: ["Wall = character; Guardian"]}
  p2: {pool: [2RD], hand: [It = 21105]}
  steps:
    - p1: [activate Wall, pick 2RD]
    - has: [play It]

- name: the removal of a set-aside die allows it
  p1: {play: [A = character, R = 15057], hand: [It = 21105]}
  p2: {hand: ["Z = event cost 0; play: remove dice not vehicle"]}
  steps:
    - p1: activate R
    - p2: play Z
    - has: [play It]

- name: the automatic pass of a player who has claimed is their last turn
  turn: p2
  p1: {pool: [2RD, 1R], hand: [It = 21105]}
  p2: {battlefield: "Waste = battlefield; claim: remove one of opponent.pool"}
  steps:
    - p2: [claim, ability Waste, pick 2RD]
    - has: [play It]
    - p1: resolve 1R
    - lacks: [play It]

- name: an eliminated player's last turn is no opponent's
  turn: p2
  p1: {hand: [It = 21105], pool: [1R]}
  p2: {play: ["B = character (damage 9)", "S = support; action: remove one of dice showing resource"]}
  p3: {pool: [1RD]}
  steps:
    - p2: use S
    - p3: [resolve 1RD, pick B]
    - lacks: [play It]
