- name: "a card needs its cost, and an event ends in the discard pile"
  source: Part 5, Play a card
  p1: {hand: ["Cheap = event cost 2; play: draw 1", Dear = event cost 4], resources: 3}
  steps:
    - lacks: [play Dear]
    - p1: play Cheap
  expect:
    p1: {resources: 1, discard: [Cheap], hand: [Dear, Filler]}

- name: an event is in neither hand nor discard pile while it resolves
  source: Part 5, Play a card
  p1: {hand: ["Tally = event; play: gain 1 + count you.hand + count you.discard resources"]}
  steps:
    - p1: play Tally
  expect:
    p1: {resources: 1}

- name: a discount that is optional makes a card affordable
  source: Part 5, Play a card
  p1: {play: [Deal = made1], hand: [Tent = support cost 2, Hall = support cost 3], resources: 1}
  script: |
    card made1 "Deal"
      support
      before any card is played by you:
        may:
          pay exhaust self
          decrease by 1
  steps:
    - lacks: [play Hall]
    - p1: play Tent
  expect:
    Tent: in play
    Deal: exhausted
    p1: {resources: 0}

- name: "a card that cannot be paid for after all goes back, and its player acts again"
  source: Part 5, Illegal actions
  p1: {hand: [Tent = support cost 1], resources: 1}
  p2: {play: ["Toll = support; before any card is played by opponents: increase by 1"]}
  steps:
    - p1: play Tent
  expect:
    Tent: in hand
    p1: {resources: 1}
    next: p1

- name: "a support enters ready, with its die on it, and there may be many"
  source: Part 1, Supports
  p1:
    play: [4x Tank = support die 2RD 1MD 1F 1Sh 1R -]
    hand: [Jet = support cost 1 die 2RD 1MD 1F 1Sh 1R -]
    resources: 1
  steps:
    - p1: play Jet
  expect:
    Jet: in play ready dice 1
    p1: {pool: [], play: 6}

- name: a unique card cannot join its own copy
  source: Part 1, Uniqueness
  p1: {play: [Ship = unique support], hand: [Ship = unique support]}
  steps:
    - lacks: [play Ship]

- name: a character of the same title bars it too
  source: Part 1, Uniqueness
  p1: {play: [Ace = unique character], hand: [Ace = unique upgrade]}
  steps:
    - lacks: [play Ace]

- name: the opponent's copy is no bar
  source: Part 1, Uniqueness
  p1: {hand: [Ship = unique support]}
  p2: {play: [Ship = unique support]}
  steps:
    - p1: play Ship
  expect:
    p1: {play: [Pawn1, Ship]}
    p2: {play: [Pawn2, Ship]}

- name: a unique upgrade cannot replace its own copy
  source: Part 1, Uniqueness
  p1: {play: [Hat = unique upgrade cost 1 (on Pawn1)], hand: [Hat = unique upgrade cost 1], resources: 1}
  steps:
    - lacks: [play Hat]

- name: an unmet restriction bars the card
  source: Part 8, Play restrictions
  p1: {hand: [Late = event; needs round > 1, Early = event; needs round < 2, Robe = upgrade; only blue]}
  steps:
    - offers: [pass, claim, activate Pawn1, play Early]

- name: a restriction narrows the hosts
  source: Part 8, Play restrictions
  p1: {play: [Ace = red character, Bo = blue character], hand: [Robe = upgrade; only blue]}
  steps:
    - p1: play Robe
  expect:
    Robe: on Bo

- name: an upgrade stays when its restriction stops holding
  source: Part 8, Play restrictions
  p1: {play: [Bo = blue character, Robe = upgrade; only blue (on Bo)], hand: [Dye = made1]}
  script: |
    card made1 "Dye"
      event
      play:
        this round: you.characters becomes red
  steps:
    - p1: play Dye
  expect:
    Robe: on Bo
    Bo: red not blue

- name: a card played for free costs nothing
  source: Part 8, Free
  p1: {hand: ["Gift = event; play: play one of you.hand for free", Hall = support cost 5]}
  steps:
    - p1: play Gift
  expect:
    Hall: in play
    p1: {resources: 0}

- name: "a cost stops at nothing, and is as printed afterwards"
  source: Part 8, Decreases
  p1:
    play: ["Deal = support; ongoing: any card gets -3 cost; action: gain supports.cost resources"]
    hand: [Tent = support cost 2]
  steps:
    - p1: play Tent
    - expect: {p1: {resources: 0}}
    - p2: pass
    - p1: use Deal
  expect:
    p1: {resources: 2}

- name: a discount on the cards of a hand still holds when one is paid for
  source: Part 8, Decreases
  p1: {play: ["Deal = support; ongoing: you.hand gets -1 cost"], hand: [Tent = support cost 2], resources: 1}
  steps:
    - p1: play Tent
  expect:
    Tent: in play
    p1: {resources: 0}

- name: "abilities sleep in a hand, a deck, a discard pile and the set-aside zone"
  source: Part 3, Out-of-play
  p1:
    hand: ["Spy = support cost 9; after characters is activated: gain 1 resource"]
    deck: ["Bug = support; after characters is activated: gain 1 resource"]
    discard: ["Bank = support; action: gain 1 resource"]
    aside: ["Vest = support; ongoing: characters gets +1 health"]
  steps:
    - offers: [pass, claim, activate Pawn1]
    - p1: activate Pawn1
  expect:
    p1: {resources: 0}
    Pawn1: health 10

- name: a card that comes back is a new card
  source: Part 3, Characters, plots and played cards
  p1:
    play: ["Bank = support; power action: gain 1 resource (exhausted resources 2)"]
    hand: ["Recall = event; play: return supports to hand"]
  steps:
    - p1: use Bank
    - p2: pass
    - p1: play Recall
    - p2: pass
    - p1: play Bank
    - p2: pass
    - p1: use Bank
  expect:
    Bank: ready resources 0
    p1: {resources: 2}
