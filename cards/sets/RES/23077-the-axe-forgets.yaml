- name: the attacker loses a card from hand and deck, though a shield took the blow
  p1: {play: [A = character (shields 1)], hand: [Axe = 23077], resources: 1}
  p2: {pool: [1RD], hand: [Gem = event]}
  turn: p2
  steps:
    - p2: [resolve 1RD, pick A]
    - p1: play Axe
  expect: {p2: {hand: [], deck: 9}}

- name: damage to their own side does not count
  p1: {hand: [Axe = 23077], resources: 1}
  p2: {pool: [1RD]}
  turn: p2
  steps:
    - p2: [resolve 1RD, pick Pawn2]
    - lacks: [play Axe]

- name: among three players only the attacker suffers
  p1: {hand: [Axe = 23077], resources: 1}
  p2: {pool: [1ID]}
  p3: {pool: [1R]}
  turn: p2
  steps:
    - p2: [resolve 1ID, pick p1]
    - p3: resolve 1R
    - p1: play Axe
  expect: {p2: {deck: 9}, p3: {deck: 10}}

- name: damage dealt during another opponent's turn does not count
  turn: p2
  p1: {hand: [It = 23077], resources: 1, play: [A = hero character]}
  p2: {pool: [1R]}
  p3: {play: ["S = support; after opponents gain resources: deal 1 to characters hero"]}
  steps:
    - p2: resolve 1R
    - p3: pass
    - expect: {A: damage 1}
    - lacks: [play It]

- name: played during the opponent's turn, it looks at their turn before
  turn: p2
  p1: {hand: [It = 23077], resources: 1, play: [A = character]}
  p2: {pool: [1RD], hand: [Filler], play: ["Truce = support; action: by opponent: gain 1 action"]}
  steps:
    - p2: [resolve 1RD, pick A]
    - p1: activate A
    - p2: use Truce
    - p1: play It
  expect: {p2: {hand: 0, deck: 9}}

- name: a turn that ended the round before does not count
  script: |
    card T1 "Parting Shot"
      support
      action:
        deal 1 to opponent.characters
        end the action phase
  turn: p2
  p1: {hand: [It = 23077], resources: 1}
  p2: {play: [Parting Shot]}
  steps:
    - p2: use Parting Shot
    - p1: done
    - lacks: [play It]

- name: neither last round's turn nor the one under way counts
  script: |
    card T1 "Twice"
      support
      action:
        deal 1 to opponent.characters
        if round == 1: end the action phase
        else: by opponent: gain 1 action
  turn: p2
  p1: {play: [A = blue character die 1MD 1RD 1Sh 1R 1F 1Dr], hand: [It = 23077, Filler], resources: 1}
  p2: {controls: true, play: [Twice]}
  steps:
    - p2: use Twice
    - p1: done
    - p2: use Twice
    - lacks: [play It]

- name: an attacker who has been eliminated is no opponent
  turn: p2
  p1: {hand: [Axe = 23077], resources: 1}
  p2: {play: [B = character (damage 9)], pool: [1RD]}
  p3: {pool: [1RD]}
  steps:
    - p2: [resolve 1RD, pick Pawn1]
    - p3: [resolve 1RD, pick B]
    - lacks: [play Axe]

- name: an attacker with no cards to lose is passed over
  turn: p2
  p1: {hand: [It = 23077], resources: 1}
  p2: {pool: [1RD], deck: []}
  p3: {pool: [1RD]}
  steps:
    - p2: [resolve 1RD, pick Pawn1]
    - p3: [resolve 1RD, pick Pawn1]
    - p1: play It
  expect: {p3: {deck: 9}}

- name: indirect damage counts, and an empty hand does not save the deck
  turn: p2
  p1: {hand: [It = 23077], resources: 1}
  p2: {pool: [1ID]}
  steps:
    - p2: resolve 1ID
    - p1: play It
  expect: {p2: {deck: 9}}
