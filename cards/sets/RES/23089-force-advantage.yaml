- name: after a reroll an ability removes a die within its cost
  p1: {play: [A = character, Push = blue upgrade ability cost 2 (on A), Aim = red upgrade ability cost 3 (on A)], hand: [Advantage = 23089]}
  p2: {pool: [3RD, 2F], hand: [Junk = event]}
  turn: p2
  luck: [1R]
  steps:
    - p2: [reroll with Junk, pick 2F]
    - p1: play Advantage
  expect: {Push: exhausted, p2: {pool: [3RD]}}

- name: a first roll is no reroll
  p1: {hand: [Advantage = 23089]}
  p2: {play: [B = character die 1RD 2RD 3RD 1Sh 1R -]}
  turn: p2
  steps:
    - p2: activate B
    - lacks: [play Advantage]

- name: a reroll during another opponent's turn does not count
  turn: p2
  p1: {hand: [It = 23089]}
  p2: {pool: [1R]}
  p3: {play: ["S = support; after opponents gain resources: reroll you.pool"], pool: [2F]}
  luck: [1Sh]
  steps:
    - p2: resolve 1R
    - p3: pass
    - lacks: [play It]

- name: played during the opponent's turn, it looks at their turn before
  turn: p2
  p1: {hand: [It = 23089], play: [A = character]}
  p2: {pool: [1RD], hand: [Filler], play: ["Truce = support; action: by opponent: gain 1 action"]}
  steps:
    - p2: reroll with Filler
    - p1: activate A
    - p2: use Truce
    - has: [play It]

- name: a turn that ended the round before does not count
  script: |
    card T1 "Last Throw"
      support
      action:
        reroll you.pool
        end the action phase
  turn: p2
  p1: {hand: [It = 23089]}
  p2: {play: [Last Throw], pool: [1RD]}
  steps:
    - p2: use Last Throw
    - p1: done
    - lacks: [play It]

- name: neither last round's turn nor the one under way counts
  script: |
    card T1 "Twice"
      support
      action:
        roll you.characters.dice
        reroll you.pool
        if round == 1: end the action phase
        else: by opponent: gain 1 action
  turn: p2
  p1: {play: [A = blue character die 1MD 1RD 1Sh 1R 1F 1Dr], hand: [It = 23089, Filler], resources: 1}
  p2: {controls: true, play: [Twice, B = character die 1MD 1RD 1Sh 1R 1F 1Dr]}
  steps:
    - p2: use Twice
    - p1: done
    - p2: use Twice
    - lacks: [play It]

- name: an opponent who rerolls your die allows it, and an exhausted ability cannot pay
  turn: p2
  p1: {play: [A = character, U = blue upgrade ability cost 3 (exhausted on A), V = blue support ability cost 0], pool: [2MD], hand: [It = 23089]}
  p2: {pool: [Sp], hand: ["Spin = event cost 0; play: reroll opponent.pool"]}
  luck: [1R]
  steps:
    - p2: play Spin
    - p1: play It
  expect: {V: exhausted, p2: {pool: []}, p1: {pool: [1R]}}

- name: after claiming, the opponent's last turn is a pass
  turn: p2
  p1: {play: [A = character, V = blue support ability cost 0], pool: [2R], hand: [It = 23089], battlefield: "F = battlefield; claim: reroll you.pool"}
  p2: {pool: [Sp]}
  steps:
    - p2: [claim, ability F]
    - has: [play It]
    - p1: resolve 2R
    - lacks: [play It]
