- name: yellow characters answer an activation
  p1: {play: [A = yellow character die 1MD 2RD 2ID 1Sh 1R -, B = yellow character die 1MD 2RD 2ID 1Sh 1R -, C = red character die 1MD 2RD 2ID 1Sh 1R -], hand: [In Pursuit]}
  p2: {play: [Foe = character die 1MD 2RD 2ID 1Sh 1R -]}
  turn: p2
  steps:
    - p2: activate Foe
    - p1: play In Pursuit
    - offers: [pick A, pick B, done]
    - p1: [pick A, pick B, pick B]
  expect:
    A: exhausted
    B: exhausted
    C: ready

- name: a support's activation is not enough
  p1: {hand: [In Pursuit]}
  p2: {play: [Tank = support die 1MD 2RD 2ID 1Sh 1R -]}
  turn: p2
  steps:
    - p2: activate Tank
    - lacks: [play In Pursuit]

- name: an activation ahead of the first turn is not in a turn
  p1: {hand: [In Pursuit]}
  p2: {play: [B = character, "Clock = support; after the round begins: gain 1 action"], controls: true}
  steps:
    - p1: pass
    - p2: pass
    - p1: done
    - p2: [activate B, pass]
    - lacks: [play In Pursuit]

- name: played from an opponent's discard pile, it looks at that opponent's last turn
  p1: {play: [A = witch character, B = yellow character], hand: [Ichor = 21009], resources: 1}
  p2: {discard: [In Pursuit]}
  turn: p2
  steps:
    - p2: activate Pawn2
    - p1: play Ichor
    - p1: pick B
  expect:
    B: exhausted

- name: played during the opponent's turn, it looks at their turn before
  turn: p2
  p1: {play: [A = yellow character], pool: [1R], hand: [In Pursuit]}
  p2: {play: [B = character, "Parley = support; action: by opponent: gain 1 action"]}
  steps:
    - p2: activate B
    - p1: resolve 1R
    - p2: use Parley
    - has: [play In Pursuit]

- name: neither last round's turn nor the one under way counts
  script: |
    card T1 "Twice"
      support
      action:
        activate you.characters
        if round == 1: end the action phase
        else: by opponent: gain 1 action
  turn: p2
  p1: {play: [A = blue character die 1MD 1RD 1Sh 1R 1F 1Dr], hand: [It = 05094, Filler], resources: 1}
  p2: {controls: true, play: [Twice, B = character]}
  steps:
    - p2: use Twice
    - p1: done
    - p2: use Twice
    - lacks: [play It]

- name: an opponent who activated your character in their turn has activated one
  turn: p2
  p1: {play: [A = character, Y = yellow character die 1MD 2RD 2ID 1Sh 1R -], hand: [It = 05094]}
  p2: {hand: ["Shove = event cost 0; play: activate one of opponent.characters not yellow"]}
  steps:
    - p2: play Shove
    - has: [play It]
