- name: "actions from the deck, the discard pile and the set-aside zone"
  source: The card language, Abilities
  p1:
    deck: ["Bug = event; from deck after characters is activated: gain 1 resource"]
    discard: ["Echo = event; from discard action: gain 2 resources"]
    aside: ["Ghost = event; from aside action: gain 4 resources"]
    hand: ["Idle = event cost 9; from discard action: gain 8 resources"]
  steps:
    - lacks: [use Idle]
    - p1: activate Pawn1
    - p2: pass
    - p1: use Echo
    - p2: pass
    - p1: use Ghost
  expect:
    p1: {resources: 7}

- name: "peak, resource-cost, max and greatest"
  source: The card language, Sets
  p1: {pool: [2RD1, 3MD2, "-"], hand: [Tally = made1]}
  script: |
    card made1 "Tally"
      event
      play:
        gain dice.peak resources
        draw dice.resource-cost
        deal max(1, greatest value among dice) to opponent.characters
  steps:
    - p1: play Tally
  expect:
    p1: {resources: 6, hand: 3}
    Pawn2: damage 3

- name: pilots and homes
  source: The card language, Sets
  p1:
    play: ["Jet = support vehicle; action: give 1 shield to self.pilots", Ace = character (piloting Jet), Bo = character, "Hat = upgrade; action: deal 1 to self.homes (on Ace)"]
  steps:
    - p1: use Hat
    - p2: pass
    - p1: use Jet
  expect:
    Ace: shields 1 damage 1
    Bo: shields 0 damage 1
    Pawn2: damage 0

- name: the numbers of Guardian and Detect
  source: The card language, Sets
  p1: {play: ["Wall = character; Guardian 2; Detect; action: gain self.guardian * 10 + self.detect resources"]}
  steps:
    - p1: use Wall
  expect:
    p1: {resources: 21}

- name: highest and lowest keep all that tie
  source: The card language, Sets
  p1:
    play: [Tent = support cost 1, Hut = support cost 2, Hall = support cost 3, Fort = support cost 3]
    hand: [Cull = made1]
  script: |
    card made1 "Cull"
      event
      play:
        discard supports highest it.cost
        exhaust supports lowest it.cost
  steps:
    - p1: play Cull
  expect:
    p1: {discard: [Cull, Hall, Fort]}
    Tent: exhausted
    Hut: ready

- name: filters by uniqueness and by the focus symbol
  source: The card language, Sets
  p1: {play: [Ace = unique red character, Bo = red character], pool: [1F, 1R], hand: [Drill = made1]}
  script: |
    card made1 "Drill"
      event
      play:
        give 1 shield to you.characters red not unique
        remove dice showing focus
  steps:
    - p1: play Drill
  expect:
    Ace: shields 0
    Bo: shields 1
    p1: {pool: [1R]}

- name: a number between two bounds
  source: The card language, Choices
  p1: {hand: [Wish = made1]}
  script: |
    card made1 "Wish"
      event
      play:
        wanted = number from 2 up to 4
        gain wanted resources
  steps:
    - p1: play Wish
    - offers: [number 2, number 3, number 4]
    - p1: number 3
  expect:
    p1: {resources: 3}

- name: picked narrows the rest of a choice
  source: The card language, Choices
  p1: {hand: ["Jam = event; play: remove 2 of opponent.pool where not it.symbol in picked.symbol"]}
  p2: {pool: [1RD, 2RD, 1R, 1F]}
  steps:
    - p1: [play Jam, pick 1RD]
    - offers: [pick 1R, pick 1F]
    - p1: pick 1F
  expect:
    p2: {pool: [2RD, 1R]}

- name: else if takes the first branch that holds
  source: The card language, Statements
  round: 2
  p1: {hand: [Clock = made1]}
  script: |
    card made1 "Clock"
      event
      play:
        if round == 1: gain 1 resource
        else if round == 2: gain 2 resources
        else: gain 4 resources
  steps:
    - p1: play Clock
  expect:
    p1: {resources: 2}

- name: once before interrupts a single time
  source: The card language, Statements
  p1: {hand: [Aim = made1], pool: [1R, 2R]}
  script: |
    card made1 "Aim"
      event
      play:
        once before you.pool is resolved: increase by 3
  steps:
    - p1: play Aim
    - p2: pass
    - p1: [resolve 1R, resolve 2R]
  expect:
    p1: {resources: 6}

- name: giving resources
  source: The card language, Verbs
  p1: {hand: ["Gift = event; play: give 2 resources to opponent"], resources: 3}
  steps:
    - p1: play Gift
  expect:
    p1: {resources: 1}
    p2: {resources: 2}

- name: at once plays ahead of the rest of the ability
  source: The card language, Verbs
  p1: {hand: [Cue = made1, "Fund = event; play: gain you.resources resources"], resources: 1}
  script: |
    card made1 "Cue"
      event
      play:
        play one of you.hand at once
        gain 1 resource
  steps:
    - p1: play Cue
  expect:
    p1: {resources: 3}

- name: ignoring restrictions
  source: The card language, Verbs
  p1: {hand: ["Cue = event; play: play one of you.hand ignoring restrictions", Robe = upgrade; only blue]}
  steps:
    - p1: play Cue
  expect:
    Robe: on Pawn1

- name: keeping it leaves the die in the pool
  source: The card language, Verbs
  p1: {hand: ["Echo = event; play: resolve one of you.pool keeping it"], pool: [2R]}
  steps:
    - p1: play Echo
  expect:
    p1: {resources: 2, pool: [2R]}

- name: readied and turned
  source: The card language, Triggers
  p1:
    play: [Ace = character (exhausted), "Fee = support; after characters is readied: gain 1 resource; after dice is turned: gain 2 resources"]
    pool: [2RD]
    hand: [Rest = made1]
  script: |
    card made1 "Rest"
      event
      play:
        ready you.characters
        turn dice to showing blank
  steps:
    - p1: play Rest
  expect:
    p1: {resources: 3}

- name: "readying, healing and turning can be cancelled"
  source: The card language, Triggers
  p1: {play: [Ace = character (exhausted damage 2)], pool: [2RD], hand: [Rest = made1]}
  p2:
    play: ["Ban = support; before characters would be readied or healed: cancel; before dice would be turned: cancel"]
  script: |
    card made1 "Rest"
      event
      play:
        ready you.characters
        heal 1 from you.characters
        turn dice to showing blank
  steps:
    - p1: play Rest
  expect:
    Ace: exhausted damage 2
    p1: {pool: [2RD]}

- name: by-die and by-effect tell a die's damage from a card's
  source: The card language, Triggers
  p1: {pool: [1RD], hand: ["Hit = event; play: deal 2 to opponent.characters"]}
  p2:
    play: ["Bo = character; after self is damaged if by-die: gain amount resources; after self is damaged if by-effect: draw amount"]
  steps:
    - p1: [resolve 1RD, pick Bo]
    - p2: pass
    - p1: play Hit
  expect:
    p2: {resources: 1, hand: 2}

- name: "from-hand, from-deck and from-play tell where a discard came from"
  source: The card language, Triggers
  p1: {play: [Tent = support], hand: [Purge = made1, Filler]}
  p2:
    play: ["Fee = support; after any card is discarded if from-hand: gain 1 resource; after any card is discarded if from-deck: gain 2 resources; after any card is discarded if from-play: gain 4 resources"]
  script: |
    card made1 "Purge"
      event
      play:
        discard you.hand
        discard top 1 of you.deck
        discard you.supports
  steps:
    - p1: play Purge
  expect:
    p2: {resources: 7}

- name: to-reroll marks the card that pays for a reroll
  source: The card language, Triggers
  p1:
    play: ["Fee = support; after any card is discarded if to-reroll: gain 1 resource"]
    pool: [2RD]
    hand: [2x Filler]
  p2: {pool: [1Dc]}
  steps:
    - p1: reroll with Filler
    - p2: resolve 1Dc
  expect:
    p1: {resources: 1, discard: 2}

- name: by-defeat marks an upgrade that falls with its host
  source: The card language, Triggers
  p1: {play: ["Fee = support; after any card upgrade is discarded if by-defeat: gain 1 resource"], hand: [Raid = made1]}
  p2: {play: [Bo = red character, Cy = character, Hat = red upgrade (on Bo), Belt = upgrade (on Bo)]}
  script: |
    card made1 "Raid"
      event
      play:
        discard upgrades red
        defeat characters red
  steps:
    - p1: play Raid
  expect:
    p1: {resources: 1}
    p2: {discard: [Hat, Belt]}

- name: hand-size and income
  source: The card language, Modifiers
  p1: {play: [Camp = made1]}
  script: |
    card made1 "Camp"
      support
      ongoing:
        you gets +1 hand-size
        opponents gets -1 income
  steps:
    - p1: pass
    - p2: pass
  expect:
    p1: {hand: 6, resources: 2}
    p2: {hand: 5, resources: 1}

- name: die-cost
  source: The card language, Modifiers
  p1: {play: ["Depot = support; ongoing: you.dice gets -1 die-cost"], pool: [3R2], resources: 1}
  steps:
    - p1: resolve 3R2
  expect:
    p1: {resources: 3}

- name: cannot be removed
  source: The card language, Modifiers
  p1: {hand: ["Jam = event; play: remove opponent.pool"]}
  p2: {play: ["Ward = support; ongoing: you.dice red cannot be removed"], pool: [red 2RD, 3RD]}
  steps:
    - p1: play Jam
  expect:
    p2: {pool: [2RD]}

- name: one symbol shown instead of another
  source: The card language, Modifiers
  p1: {play: ["Ace = character die 2MD 1RD 1F 1Sh 1R -; ongoing: self.dice shows resource instead of melee"]}
  luck: [2R]
  steps:
    - p1: activate Ace
    - p2: pass
    - p1: resolve Ace 2R
  expect:
    p1: {resources: 2}

- name: a tag can be given and filtered by
  source: The card language, Modifiers
  p1:
    play: [Ace = red character, Bo = character, "Flag = support; ongoing: characters red gains the tag \"squad\"; action: give 1 shield to characters tagged \"squad\""]
  steps:
    - p1: use Flag
  expect:
    Ace: shields 1
    Bo: shields 0

- name: three of the actions can be forbidden
  source: The card language, Modifiers
  p1: {play: ["Bank = support; action: gain 1 resource"], hand: [Nap = event], pool: [1R]}
  p2: {play: [Ban = made1]}
  script: |
    card made1 "Ban"
      support
      ongoing:
        opponents cannot take (play-action + activate-action + resolve-action)
  steps:
    - offers: [pass, claim, reroll with Nap, use Bank]

- name: the other three can be forbidden
  source: The card language, Modifiers
  p1: {play: ["Bank = support; action: gain 1 resource"], hand: [Nap = event], pool: [1R]}
  p2: {play: [Ban = made1]}
  script: |
    card made1 "Ban"
      support
      ongoing:
        opponents cannot take (reroll-action + card-action + claim-action)
  steps:
    - offers: [pass, play Nap, activate Pawn1, resolve 1R]

- name: an ability without end aborts the game
  source: The card language, Limits
  p1: {hand: [Loop = made1]}
  script: |
    card made1 "Loop"
      event
      play:
        repeat:
          again
  steps:
    - p1: play Loop
  expect:
    ending: aborted

- name: triggers that feed each other abort the game
  source: The card language, Limits
  p1: {play: ["Loop = support; after you gain resources: gain 1 resource"], pool: [1R]}
  steps:
    - p1: resolve 1R
  expect:
    ending: aborted

- name: a deck may hold any number of cards with triggers
  source: The card language, Limits
  p1: {play: [Late = made2], deck: [70x made1], pool: [1R]}
  p2: {hand: [Last = made2], pool: [1R]}
  script: |
    card made1 "Spare"
      support
      after you lose resources: draw 1
    card made2 "Scribe"
      support
      cost 0
      after players gain resources: draw 1
  steps:
    - p1: pass
    - p2: play Last
    - p1: [resolve 1R, pick p1]
  expect:
    p1: {hand: 1}
    p2: {hand: 1}
