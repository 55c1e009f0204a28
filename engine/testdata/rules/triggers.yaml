- name: a triggered ability outlives its card
  source: Part 7, Triggered abilities
  p1: {hand: [Raid = made1]}
  p2: {play: ["Fee = support; after you.characters is damaged: gain 1 resource"]}
  script: |
    card made1 "Raid"
      event
      play:
        deal 1 to opponent.characters
        discard supports
  steps:
    - p1: play Raid
  expect:
    p2: {resources: 1}
    Fee: in discard

- name: a card that enters later misses the occurrence
  source: Part 7, Triggered abilities
  p1: {hand: [Raid = made1], discard: ["Fee = support; after characters is damaged: gain 1 resource"]}
  script: |
    card made1 "Raid"
      event
      play:
        deal 1 to opponent.characters
        put you.discard into play
  steps:
    - p1: play Raid
  expect:
    p1: {resources: 0}
    Fee: in play

- name: "a character hears of the damage that defeats it, and of its defeat"
  source: Part 7, Triggered abilities
  p1: {pool: [2RD]}
  p2:
    play: ["Bo = character; after self is damaged: gain 1 resource; after self is defeated: gain you.resources resources (damage 9)", Cy = character]
  steps:
    - p1: [resolve 2RD, pick Bo]
  expect:
    p2: {resources: 2}

- name: a card hears of its own playing
  source: Part 7, Triggered abilities
  p1: {hand: ["Fee = support; after self is played: gain 1 resource"]}
  steps:
    - p1: play Fee
  expect:
    p1: {resources: 1}

- name: the battlefield's controller says whose abilities go first under arh
  source: Part 7, Simultaneous abilities
  rules: arh
  p1: {play: ["Fee = support; after characters is activated: gain 2 resources"]}
  p2: {controls: true, play: ["Tax = support; after characters is activated: take 1 resource from opponent"]}
  steps:
    - p1: activate Pawn1
    - offers: [pick p1, pick p2]
    - p2: pick p2
  expect:
    p1: {resources: 2}
    p2: {resources: 0}

- name: the battlefield's controller says whose abilities go first under ffg-launch
  source: Part 7, Simultaneous abilities
  rules: ffg-launch
  p1: {play: ["Fee = support; after characters is activated: gain 2 resources"]}
  p2: {controls: true, play: ["Tax = support; after characters is activated: take 1 resource from opponent"]}
  steps:
    - p1: activate Pawn1
    - offers: [pick p1, pick p2]
    - p2: pick p2
  expect:
    p1: {resources: 2}
    p2: {resources: 0}

- name: the battlefield's controller says whose abilities go first under ffg-revised
  source: Part 7, Simultaneous abilities
  rules: ffg-revised
  p1: {play: ["Fee = support; after characters is activated: gain 2 resources"]}
  p2: {controls: true, play: ["Tax = support; after characters is activated: take 1 resource from opponent"]}
  steps:
    - p1: activate Pawn1
    - offers: [pick p1, pick p2]
    - p2: pick p2
  expect:
    p1: {resources: 2}
    p2: {resources: 0}

- name: the same holds for before abilities
  source: Part 7, Simultaneous abilities
  p1: {play: ["Fee = support; before characters is activated: gain 2 resources"]}
  p2: {controls: true, play: ["Tax = support; before characters is activated: take 1 resource from opponent"]}
  steps:
    - p1: activate Pawn1
    - p2: pick p1
  expect:
    p1: {resources: 1}
    p2: {resources: 1}

- name: "a delayed effect outlasts its event, and happens once"
  source: Part 7, Delayed effects
  p1: {hand: [Loan = made1]}
  script: |
    card made1 "Loan"
      event
      play:
        once after the round ends: gain 5 resources
  steps:
    - p1: play Loan
    - expect: {p1: {resources: 0, discard: [Loan]}}
    - p2: pass
    - p1: [pass, pass]
    - p2: pass
    - p1: done
    - p2: done
  expect:
    p1: {resources: 9}
    round: 3

- name: "a replaced defeat triggers nothing, though the replacement does"
  source: Part 7, Replacement effects
  p1:
    pool: [2RD]
    play: ["Loot = support; before characters is defeated: gain 1 resource; after characters is defeated: gain 1 resource; after characters is healed: draw 1"]
  p2: {play: [Bo = made1 (damage 9)]}
  script: |
    card made1 "Bo"
      character health 10
      before self would be defeated:
        cancel
        heal 5 from self
  steps:
    - p1: [resolve 2RD, pick Bo]
  expect:
    Bo: damage 5
    p1: {resources: 0, hand: 1}

- name: "between two players' replacements the battlefield decides, and the other is lost"
  source: Part 7, Replacement effects
  p1: {pool: [2RD], play: [Pity = made1]}
  p2: {play: [Bo = made2 (damage 9)]}
  script: |
    card made1 "Pity"
      support
      before characters would be defeated:
        cancel
        heal 1 from that
    card made2 "Bo"
      character health 10
      before self would be defeated:
        cancel
        heal 5 from self
  steps:
    - p1: [resolve 2RD, pick Bo, pick p1]
  expect:
    Bo: damage 9

- name: a card speaks of itself and not of its copies
  source: Part 7, Self-referential effects
  p1: {play: ["2x Twin = character; after self is activated: give 1 shield to self"]}
  steps:
    - p1: activate Twin/2
  expect:
    Twin: shields 0
    Twin/2: shields 1

- name: cannot beats can
  source: Part 7, Negative effects
  p1:
    play: ["Tent = support; ongoing: self can be activated", "Hut = support vehicle; ongoing: self can be activated"]
  p2: {play: ["Ban = support; ongoing: supports vehicle cannot be activated"]}
  steps:
    - has: [activate Tent]
    - lacks: [activate Hut]

- name: an effect cannot do what is forbidden
  source: Part 7, Negative effects
  p1: {hand: ["Go = event; play: activate you.characters"]}
  p2: {play: ["Ban = support; ongoing: characters cannot be activated"]}
  steps:
    - p1: play Go
  expect:
    Pawn1: ready

- name: what follows then needs all that came before
  source: Part 7, Then effects
  p1: {deck: [2x Filler], hand: [Dig = made1]}
  script: |
    card made1 "Dig"
      event
      play:
        discard top 3 of you.deck
        then gain 1 resource
  steps:
    - p1: play Dig
  expect:
    p1: {resources: 0, deck: 0}

- name: what follows then happens after a full effect
  source: Part 7, Then effects
  p1: {deck: [3x Filler], hand: [Dig = made1]}
  script: |
    card made1 "Dig"
      event
      play:
        discard top 3 of you.deck
        then gain 1 resource
  steps:
    - p1: play Dig
  expect:
    p1: {resources: 1}

- name: a declined option stops what follows then
  source: Part 7, Then effects
  p1: {hand: [Dig = made1]}
  script: |
    card made1 "Dig"
      event
      play:
        may draw 1
        then gain 1 resource
  steps:
    - p1: [play Dig, no]
  expect:
    p1: {resources: 0}

- name: part of a healing is not enough for then
  source: Part 7, Then effects
  p1: {play: [Ace = character (damage 1)], hand: [Cure = made1]}
  script: |
    card made1 "Cure"
      event
      play:
        heal 2 from you.characters
        then gain 1 resource
  steps:
    - p1: play Cure
  expect:
    p1: {resources: 0}
    Ace: damage 0

- name: part of the shields is not enough for then
  source: Part 7, Then effects
  p1: {play: [Ace = character (shields 2)], hand: [Wall = made1]}
  script: |
    card made1 "Wall"
      event
      play:
        give 2 shields to you.characters
        then gain 1 resource
  steps:
    - p1: play Wall
  expect:
    p1: {resources: 0}
    Ace: shields 3

- name: blocked damage is enough for then
  source: Part 7, Then effects
  p1: {hand: [Hit = made1]}
  p2: {play: [Bo = character (shields 2)]}
  script: |
    card made1 "Hit"
      event
      play:
        deal 2 to opponent.characters
        then gain 1 resource
  steps:
    - p1: play Hit
  expect:
    p1: {resources: 1}

- name: as much is done as can be
  source: Part 7, Abilities
  p1: {hand: [Jam = made1]}
  p2: {pool: [1RD, 2RD]}
  script: |
    card made1 "Jam"
      event
      play:
        remove 3 of opponent.pool
        gain 1 resource
  steps:
    - p1: play Jam
  expect:
    p2: {pool: []}
    p1: {resources: 1}
