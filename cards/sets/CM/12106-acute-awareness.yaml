- name: the die just turned is turned again
  turn: p2
  p1: {hand: [Awareness = 12106], pool: [3RD]}
  p2: {pool: [1F, 2RD, 2MD]}
  steps:
    - p2: [resolve 1F, pick 2RD, side 1R]
    - p1: [play Awareness, side -]
  expect: {p2: {pool: ["-", 2MD]}}

- name: with none turned it does nothing
  p1: {hand: [Awareness = 12106]}
  p2: {pool: [2RD]}
  steps:
    - p1: play Awareness
  expect: {p2: {pool: [2RD]}, next: p2}

- name: during the opponent's turn, it looks at their turn before
  turn: p2
  p1: {play: [A = character], hand: [It = 12106], pool: [Big = 1R]}
  p2: {play: ["Truce = support; action: by opponent: gain 1 action", "Jammer = support; action: turn opponent.pool to showing blank"]}
  steps:
    - p2: use Jammer
    - p1: activate A
    - p2: use Truce
    - p1: [play It, side 1MD]
  expect: {p1: {pool: [Big 1MD]}}

- name: neither last round's turn nor the one under way counts
  script: |
    card T1 "Twice"
      support
      action:
        by opponent: roll opponent.characters.dice
        turn opponent.pool to showing focus
        if round == 1: end the action phase
        else: by opponent: gain 1 action
  turn: p2
  luck: [1R, 1R]
  p1: {play: [A = blue character die 1MD 1RD 1Sh 1R 1F 1Dr], hand: [It = 12106, Filler], resources: 1}
  p2: {controls: true, play: [Twice]}
  steps:
    - p2: use Twice
    - p1: done
    - p2: use Twice
    - p1: play It
  expect: {p1: {pool: [A 1F]}}

- name: your own die that they turned is turned back
  p1: {hand: [It = 12106], pool: [A = 3RD, 1R]}
  p2: {hand: ["E = event cost 0; play: turn one of opponent.pool showing ranged to showing blank"]}
  turn: p2
  steps:
    - p2: play E
    - p1: [play It, side 3RD]
  expect: {p1: {pool: [A 3RD, 1R]}}
