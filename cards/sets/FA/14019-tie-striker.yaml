- name: it scrambles for a card after an opposing vehicle, and four cards keep it for good
  source: Clarifications, TIE Striker
  p1: {hand: [TIE Striker, Junk = event]}
  p2: {play: [Ace = red character, Tank = support vehicle die 1R 1R 1R 1R 1R 1R]}
  settings: {hand_size: 1}
  turn: p2
  steps:
    - p2: activate Tank
    - p1: use TIE Striker
    - expect: {TIE Striker: in play, p1: {discard: [Junk], resources: 0}}
    - p2: pass
    - p1: [pass, "yes"]
    - expect: {round: 2, p1: {discard: 5, deck: 5}}
    - p1: pass
    - p2: pass
    - p1: done
    - p2: done
  expect: {round: 3, TIE Striker: in play, p1: {discard: 5}}

- name: it is discarded at upkeep if the cards are not
  p1: {hand: [TIE Striker, Junk = event]}
  p2: {play: [Ace = red character, Tank = support vehicle die 1R 1R 1R 1R 1R 1R]}
  turn: p2
  steps:
    - p2: activate Tank
    - p1: use TIE Striker
    - p2: pass
    - p1: [pass, "no"]
  expect: {p1: {discard: [Junk, TIE Striker]}}

- name: a deck of three cannot keep it
  p1: {hand: [TIE Striker, Junk = event], deck: [3x Filler]}
  p2: {play: [Ace = red character, Tank = support vehicle die 1R 1R 1R 1R 1R 1R]}
  turn: p2
  steps:
    - p2: activate Tank
    - p1: use TIE Striker
    - p2: pass
    - p1: pass
  expect: {p1: {discard: [Junk, TIE Striker], hand: 3}}

- name: the chance lasts one turn
  p1: {hand: [TIE Striker, Junk = event]}
  p2: {play: [Ace = red character, Tank = support vehicle die 1R 1R 1R 1R 1R 1R]}
  turn: p2
  steps:
    - p2: activate Tank
    - p1: pass
    - p2: activate Ace
    - lacks: [use TIE Striker]

- name: it needs another card to discard
  p1: {hand: [TIE Striker]}
  p2: {play: [Ace = red character, Tank = support vehicle die 1R 1R 1R 1R 1R 1R]}
  turn: p2
  steps:
    - p2: activate Tank
    - lacks: [use TIE Striker]

- name: paid for, it has no upkeep
  p1: {hand: [TIE Striker], resources: 3}
  steps:
    - p1: play TIE Striker
    - p2: pass
    - p1: pass
  expect: {round: 2, TIE Striker: in play, p1: {discard: []}}

- name: among three players, the earlier opponent's vehicle counts too
  p1: {hand: [TIE Striker, Junk = event cost 9]}
  p2: {play: [Pilot = red character, Tank = support vehicle die 1RD 2RD 3RD 1Sh 1R -]}
  p3: {play: [Scout = red character]}
  turn: p2
  steps:
    - p2: activate Tank
    - p3: activate Scout
    - has: [use TIE Striker]

- name: a vehicle activated during another opponent's turn does not count
  turn: p2
  p1: {hand: [It = 14019, Filler]}
  p2: {pool: [1R]}
  p3: {play: ["S = support vehicle die 1MD 2RD 2ID 1Sh 1R -; after opponents gain resources: activate self"]}
  steps:
    - p2: resolve 1R
    - p3: pass
    - expect: {S: exhausted}
    - lacks: [use It]

- name: during the opponent's turn, it looks at their turn before
  turn: p2
  p1: {play: [A = character], hand: [It = 14019, Filler]}
  p2: {play: ["Truce = support; action: by opponent: gain 1 action", Tank = support vehicle die 1RD 2RD 3RD 1Sh 1R -]}
  steps:
    - p2: activate Tank
    - p1: activate A
    - p2: use Truce
    - has: [use It]

- name: neither last round's turn nor the one under way counts
  script: |
    card T1 "Twice"
      support
      action:
        activate you.supports vehicle
        if round == 1: end the action phase
        else: by opponent: gain 1 action
  turn: p2
  p1: {play: [A = blue character die 1MD 1RD 1Sh 1R 1F 1Dr], hand: [It = 14019, Filler], resources: 1}
  p2: {controls: true, play: [Twice, B = support vehicle die 1MD 1RD 1Sh 1R 1F 1Dr]}
  steps:
    - p2: use Twice
    - p1: done
    - p2: use Twice
    - lacks: [use It]

- name: a second copy in hand can be the discard
  turn: p2
  p1: {hand: [2x 14019]}
  p2: {play: [B = character, Car = support vehicle die 1MD 1RD 1Sh 1R 1F -]}
  steps:
    - p2: activate Car
    - p1: use TIE Striker
  expect:
    p1: {hand: [], discard: [TIE Striker], play: [Pawn1, TIE Striker]}
