- name: an upgrade's die is no character die
  source: Part 8, Character die
  p1: {hand: ["Jam = event; play: remove dice character"]}
  p2:
    play: [Bo = character die 2RD 1MD 1F 1Sh 1R -, Gun = upgrade die 3RD 1MD 1F 1Sh 1R - (on Bo)]
    pool: [Bo 2RD, Gun 3RD]
  steps:
    - p1: play Jam
  expect:
    p2: {pool: [Gun 3RD]}

- name: the cheapest card is judged with its modifiers
  source: Part 8, Cheapest
  p1: {hand: ["Cull = event; play: discard opponent.hand lowest it.price"]}
  p2:
    play: ["Deal = support; ongoing: you.hand red gets -2 cost"]
    hand: [Red = red event cost 3, Gray = event cost 2]
  steps:
    - p1: play Cull
  expect:
    p2: {discard: [Red]}

- name: the chooser may take an option that does nothing
  source: Part 8, Choose either
  p1: {hand: [Threat = made1]}
  script: |
    card made1 "Threat"
      event
      play:
        by opponent:
          either: lose 2 resources
          or: deal 2 to you.characters
  steps:
    - p1: play Threat
    - offers: [option 1, option 2]
    - p2: option 1
  expect:
    Pawn1: damage 0
    next: p2

- name: "any number may be none, and that is in full"
  source: Part 8, Choose target
  p1: {hand: [Jam = made1]}
  p2: {pool: [2RD]}
  script: |
    card made1 "Jam"
      event
      play:
        remove any of opponent.pool
        then gain 1 resource
  steps:
    - p1: [play Jam, done]
  expect:
    p1: {resources: 1}
    p2: {pool: [2RD]}

- name: a copy is any card of that title
  source: Part 8, Copy
  p1: {play: [Twin = support], hand: ["Purge = event; play: discard opponent.hand titled you.supports"]}
  p2: {hand: [Twin = red event cost 2, Dud = event]}
  steps:
    - p1: play Purge
  expect:
    p2: {hand: [Dud]}

- name: looking leaves the cards in place
  source: Part 8, Look at
  p1: {hand: ["Peek = event; play: look at top 2 of opponent.deck"]}
  p2: {deck: [Gem = event, Dud = event, Junk = event]}
  steps:
    - p1: play Peek
  expect:
    p1: {sees: [Gem, Dud]}
    p2: {sees: [], deck: [Gem, Dud, Junk]}

- name: "a search may find nothing, and shows the opponent nothing"
  source: Part 8, Search
  p1: {deck: [Gun = upgrade, Filler], hand: [Seek = made1]}
  script: |
    card made1 "Seek"
      event
      play:
        look at you.deck
        return up to 1 of you.deck upgrade to hand
        shuffle the deck
  steps:
    - p1: play Seek
    - offers: [done, pick Gun]
    - p1: done
  expect:
    p1: {hand: []}
    p2: {sees: []}

- name: "an upgrade moves to another host, as it is, without its restriction, and its die returns"
  source: Part 8, Move
  p1:
    play: [Ace = blue character, Bo = red character, "Gun = upgrade die 3RD 1MD 1F 1Sh 1R -; only blue; action: attach self to one of you.characters (exhausted on Ace)"]
    pool: [Gun 3RD]
  steps:
    - p1: use Gun
  expect:
    Gun: exhausted on Bo
    p1: {pool: []}

- name: "moved damage passes shields, and is not taken"
  source: Part 8, Move
  p1: {play: ["Ace = character; action: move 2 damage from self to one of characters (damage 3)"]}
  p2: {play: ["Bo = character; after self is damaged or dealt damage: gain 1 resource (shields 2)"]}
  steps:
    - p1: use Ace
  expect:
    Ace: damage 1
    Bo: damage 2 shields 2
    p2: {resources: 0}

- name: no more damage moves than the remaining health
  source: Part 8, Move
  p1: {play: ["Ace = character; action: move 3 damage from self to one of opponent.characters (damage 3)"]}
  p2: {play: [Bo = character (damage 9), Cy = character]}
  steps:
    - p1: [use Ace, pick Bo]
  expect:
    Ace: damage 2
    Bo: defeated

- name: moved shields are lost by one and gained by the other
  source: Part 8, Move
  p1:
    play: ["Ace = character; action: move 2 shields from opponent.characters to self; after self is shielded: gain 1 resource (shields 2)"]
  p2: {play: ["Bo = character; after self is unshielded: gain amount resources (shields 2)"]}
  steps:
    - p1: [use Ace, pick p1]
  expect:
    Ace: shields 3
    Bo: shields 0
    p1: {resources: 1}
    p2: {resources: 2}

- name: shields can move to a character at its limit
  source: Part 8, Move
  p1: {play: ["Ace = character; action: move 1 shield from opponent.characters to self (shields 3)"]}
  p2: {play: [Bo = character (shields 2)]}
  steps:
    - p1: use Ace
  expect:
    Ace: shields 3
    Bo: shields 1

- name: "modifiers and costly sides show their symbol, and a die on its card shows none"
  source: Part 8, Showing
  p1: {hand: [Jam = made1]}
  p2: {play: [Bo = character die 2RD 2RD 2RD 2RD 2RD 2RD], pool: [+1MD, 3RD2, 1ID, 1Sh]}
  script: |
    card made1 "Jam"
      event
      play:
        gone = remove opponent.dice showing damage
        gain count gone resources
  steps:
    - p1: play Jam
  expect:
    p1: {resources: 3}
    p2: {pool: [1Sh]}

- name: "a die on its card cannot be rerolled, turned or removed"
  source: Part 3, Dice on cards
  p1: {hand: [Jam = made1]}
  p2: {play: [Bo = character die 2RD 1MD 1F 1Sh 1R -]}
  script: |
    card made1 "Jam"
      event
      play:
        reroll opponent.dice
        turn opponent.dice
        remove opponent.dice
        then gain 1 resource
  steps:
    - p1: play Jam
  expect:
    p1: {resources: 0}
    p2: {pool: []}
    next: p2

- name: "a reroll is a roll, and a turn is not"
  source: Part 8, Rolling
  p1: {play: ["Fee = support; after you.dice is rolled: gain 1 resource"], pool: [2RD], hand: [Spin = made1]}
  luck: [1R]
  script: |
    card made1 "Spin"
      event
      play:
        reroll you.pool
        turn you.pool to showing blank
  steps:
    - p1: play Spin
  expect:
    p1: {resources: 1, pool: ["-"]}

- name: "a die can turn to a twin of its side, but not stay on it"
  source: Part 8, Turn
  p1: {play: [Ace = character die 2RD 2RD 1F 1Sh 1R -], pool: [Ace 2RD], hand: ["Spin = event; play: turn you.pool"]}
  steps:
    - p1: play Spin
    - offers: [side 2RD, side 1F, side 1Sh, side 1R, side -]

- name: neither a defeated nor an opposing character can be spotted
  source: Part 8, Spotting
  p1: {play: [Ace = red character], defeated: [Bo = blue character], hand: [sense]}
  p2: {play: [Cy = blue character]}
  script: |
    card sense "Sense"
      event
      play:
        spot blue character
        gain 1 resource
  steps:
    - p1: play Sense
  expect:
    p1: {resources: 0}

- name: taken resources are lost by one player and gained by the other
  source: Part 8, Taking resources
  p1:
    play: ["Log = support; after you gain resources: draw amount"]
    hand: ["Theft = event; play: take 3 resources from opponent"]
  p2: {play: ["Book = support; after you lose resources: draw amount"], resources: 2}
  steps:
    - p1: [play Theft, pick p1]
  expect:
    p1: {resources: 2, hand: 2}
    p2: {resources: 0, hand: 2}

- name: "cards come from the top, as many as there are"
  source: Part 6, Draw
  p1: {deck: [Gem = event, Dud = event], hand: ["Study = event; play: draw 1", "Cram = event; play: draw 3"]}
  steps:
    - p1: play Study
    - expect: {p1: {hand: [Cram, Gem]}}
    - p2: pass
    - p1: play Cram
  expect:
    p1: {hand: [Gem, Dud]}
    next: p2

- name: a ready card cannot be readied
  source: Part 6, Ready
  p1: {hand: [Rest = made1]}
  script: |
    card made1 "Rest"
      event
      play:
        ready you.characters
        then gain 1 resource
  steps:
    - p1: play Rest
  expect:
    p1: {resources: 0}

- name: an exhausted card cannot pay by exhausting
  source: Part 6, Exhausted
  p1: {play: [Bank = made1 (exhausted)]}
  script: |
    card made1 "Bank"
      support
      action:
        pay exhaust self
        gain 1 resource
  steps:
    - lacks: [use Bank]

- name: only the subtypes of characters can be named
  source: Part 5, Choosing character subtypes
  p1: {hand: ["Call = event; play: kind = one of character-subtypes"]}
  steps:
    - p1: play Call
    - has: [name advisor, name droid, name ewok, name witch, name wookiee, name shapeshifter]
    - lacks: [name weapon, name vehicle]
