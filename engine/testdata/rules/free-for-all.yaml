- name: only the players who tie roll again
  source: Part 9, Free-for-all set-up
  setup: true
  p1: {play: [Ace = character die 2RD 1MD 1F 1Sh 1R -]}
  p2: {play: [Bo = character die 2RD 1MD 1F 1Sh 1R -]}
  p3: {play: [Cy = character die 1RD 9MD 9F 9Sh 9R 9Dr]}
  p4: {}
  luck: [Ace 2RD, Bo 2RD, Cy 1RD, Ace -, Bo 1F]
  steps:
    - p1: done
    - p2: done
    - p3: done
    - p4: done
    - offers: [pick p1, pick p2, pick p3, pick p4]
    - p2: pick p2
  expect:
    Ace: shields 1
    Bo: shields 0
    Cy: shields 1
    Pawn4: shields 1
    next: p2

- name: three players must all pass in a row
  source: Part 9, Actions
  p3: {}
  steps:
    - p1: pass
    - p2: pass
    - p3: activate Pawn3
    - p1: pass
    - p2: pass
    - expect: {round: 1}
    - p3: pass
  expect:
    round: 2
    p3: {resources: 2, hand: 5}
    next: p1

- name: "of four players one claims, is skipped, and opens the next round"
  source: Part 9, Actions
  p4: {}
  steps:
    - p1: pass
    - p2: pass
    - p3: claim
    - lacks: [claim]
    - p4: activate Pawn4
    - p1: pass
    - p2: activate Pawn2
    - p1: pass
  expect:
    round: 2
    next: p3

- name: a die hits the opponent of its player's choice
  source: Part 9, Choosing opponents
  p1: {pool: [1Dr, 2ID, 1Dc]}
  p2: {resources: 2, hand: [Filler]}
  p3: {resources: 2, hand: [Filler]}
  steps:
    - p1: resolve 1Dr
    - offers: [pick p2, pick p3]
    - p1: pick p3
    - p2: pass
    - p3: pass
    - p1: [resolve 2ID, pick p2]
    - p2: pass
    - p3: pass
    - p1: [resolve 1Dc, pick p3]
  expect:
    p2: {resources: 2, hand: 1}
    p3: {resources: 1, hand: 0}
    Pawn2: damage 2
    Pawn3: damage 0

- name: an ability keeps to the opponent that was chosen
  source: Part 9, Choosing opponents
  p1: {hand: [Raid = made1]}
  p2: {resources: 1}
  p4: {resources: 1}
  script: |
    card made1 "Raid"
      event
      play:
        deal 1 to opponent.characters
        take 1 resource from opponent
  steps:
    - p1: [play Raid, pick p4]
  expect:
    Pawn4: damage 1
    Pawn2: damage 0
    p4: {resources: 0}
    p2: {resources: 1}

- name: Guardian reaches any opponent's pool
  source: Part 9, Choosing opponents
  p1: {play: [Wall = character; Guardian]}
  p2: {pool: [1RD]}
  p3: {pool: [2RD]}
  steps:
    - p1: activate Wall
    - offers: [done, pick 1RD, pick 2RD]

- name: "an eliminated player's things go, except what another controls"
  source: Part 9, Player elimination
  p1: {pool: [2RD], play: [Loot = support (owner p2), Hex = downgrade (on Bo)]}
  p2: {play: [Bo = character (damage 9), Tank = support, Cut = downgrade (on Pawn3)], pool: [1R], hand: [Filler]}
  p3: {}
  steps:
    - p1: [resolve 2RD, pick Bo]
  expect:
    p2: {eliminated: true, play: [], pool: [], hand: [], deck: []}
    Loot: in play controller p1
    Cut: not in play
    p1: {discard: [Hex]}
    next: p3

- name: the two who are left end the phase with two passes
  source: Part 9, Player elimination
  p1: {pool: [2RD]}
  p2: {play: [Bo = character (damage 9)]}
  p3: {}
  steps:
    - p1: [resolve 2RD, pick Bo]
    - p3: pass
    - p1: pass
  expect:
    round: 2
    p2: {resources: 0}

- name: a player who falls on their own turn does not cost the others theirs
  source: Part 9, Player elimination
  p1: {play: [Ace = character (damage 9)], pool: [2RD]}
  p3: {}
  steps:
    - p1: [resolve 2RD, pick Ace]
    - p2: pass
    - p3: pass
  expect:
    round: 2
    next: p2

- name: "the battlefield outlasts its controller, and works for nobody until claimed"
  source: Part 9, Player elimination
  p1: {pool: [2RD]}
  p2:
    play: [Bo = character (damage 9)]
    battlefield: ["Mine = battlefield; power action: gain 1 resource; claim: gain 3 resources"]
  p3: {}
  steps:
    - p1: [resolve 2RD, pick Bo]
    - lacks: [use Mine]
    - p3: pass
    - p1: [claim, ability Mine]
  expect:
    Mine: in play controller p1
    p1: {resources: 3}

- name: a claim still stands after its player is eliminated
  source: Part 9, Player elimination
  p1: {pool: [2RD]}
  p2: {play: [Bo = character (damage 9)], claimed: true, battlefield: [Mine = battlefield]}
  p3: {}
  steps:
    - p1: [resolve 2RD, pick Bo]
    - lacks: [claim]
    - p3: pass
    - p1: pass
    - has: [claim]
  expect:
    round: 2
    next: p3

- name: the player to the left orders simultaneous abilities meanwhile
  source: Part 9, Player elimination
  p1: {pool: [2RD], play: ["Fee = support; after characters is activated: gain 1 resource"]}
  p2: {play: [Bo = character (damage 9)], battlefield: [Mine = battlefield]}
  p3: {play: ["Tax = support; after characters is activated: take 1 resource from opponent"]}
  steps:
    - p1: [resolve 2RD, pick Bo]
    - p3: [activate Pawn3, pick p1]
  expect:
    p1: {resources: 0}
    p3: {resources: 1}

- name: running out of cards eliminates a player
  source: Part 9, Player elimination
  p2: {deck: []}
  p3: {}
  steps:
    - p1: pass
    - p2: pass
    - p3: pass
    - p1: activate Pawn1
  expect:
    p2: {eliminated: true}
    round: 2
    next: p3

- name: the last player left wins
  source: Part 9, Player elimination
  p1: {pool: [2RD, 3RD]}
  p2: {play: [Bo = character (damage 9)]}
  p3: {play: [Cy = character (damage 9)]}
  steps:
    - p1: [resolve 2RD, pick Bo, resolve 3RD, pick Cy]
  expect:
    winner: p1

- name: a forced loss of resources goes to an opponent who has some
  source: Part 9, Choosing opponents
  p1: {hand: ["It = event cost 0; play: by opponent: lose 1 resource"]}
  p3: {resources: 3}
  steps:
    - p1: play It
  expect: {p3: {resources: 2}, next: p2}

- name: a removal of all shields goes to an opponent who has some
  source: Part 9, Choosing opponents
  p1: {hand: ["It = event cost 0; play: remove all shields from opponent.characters"]}
  p3: {play: [B = character (shields 1)]}
  steps:
    - p1: play It
  expect: {B: shields 0, next: p2}

- name: a move of tokens goes to an opponent who has some
  source: Part 9, Choosing opponents
  p1: {hand: ["It = event cost 0; play: move 1 shield from one of opponent.characters to one of you.characters"]}
  p3: {play: [B = character (shields 1)]}
  steps:
    - p1: play It
  expect: {B: shields 0, next: p2}

- name: an amount that depends on the opponent goes to one for whom it is not 0
  source: Part 9, Choosing opponents
  p1: {hand: ["It = event cost 0; play: deal count opponent.hand to one of opponent.characters"]}
  p3: {hand: [Filler]}
  steps:
    - p1: play It
  expect: {Pawn3: damage 1, next: p2}
