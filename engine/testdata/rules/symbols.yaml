- name: "melee damage goes to any one character, and to no support"
  source: Part 2, Melee damage
  p1: {pool: [2MD]}
  p2: {play: [Tank = support vehicle]}
  steps:
    - p1: resolve 2MD
    - offers: [pick Pawn1, pick Pawn2]
    - p1: pick Pawn2
  expect:
    Pawn2: damage 2

- name: the opponent splits indirect damage
  source: Part 2, Indirect damage
  p1: {pool: [3ID]}
  p2: {play: [Bo = character, Cy = character]}
  steps:
    - p1: resolve 3ID
    - offers: [0 to Bo, 1 to Bo, 2 to Bo, 3 to Bo]
    - p2: 1 to Bo
  expect:
    Bo: damage 1
    Cy: damage 2

- name: "shields go to one character, and stop at three"
  source: Part 2, Shield
  p1: {play: [Ace = character (shields 2), Bo = character], pool: [3Sh]}
  steps:
    - p1: resolve 3Sh
    - offers: [pick Ace, pick Bo, pick Pawn2]
    - p1: pick Ace
  expect:
    Ace: shields 3
    Bo: shields 0

- name: "disrupt destroys resources, down to none"
  source: Part 2, Disrupt
  p1: {pool: [2Dr, 3Dr]}
  p2: {resources: 3}
  steps:
    - p1: resolve 2Dr
    - expect: {p2: {resources: 1}}
    - p1: resolve 3Dr
  expect:
    p2: {resources: 0}
    p1: {resources: 0}

- name: "discard takes random cards, as many as there are"
  source: Part 2, Discard
  p1: {pool: [1Dc, 3Dc]}
  p2: {hand: [Gem = event, Dud = event, Junk = event]}
  luck: [Dud]
  steps:
    - p1: resolve 1Dc
    - expect: {p2: {discard: [Dud]}}
    - p1: resolve 3Dc
  expect:
    p2: {hand: [], discard: 3, deck: 10}

- name: "focus turns one's own dice to other sides, up to its value"
  source: Part 2, Focus
  p1: {pool: [2F, 2RD, 3RD, 4RD]}
  p2: {pool: [5RD]}
  steps:
    - p1: resolve 2F
    - offers: [done, pick 2RD, pick 3RD, pick 4RD]
    - p1: pick 2RD
    - offers: [side 1MD, side 1RD, side 1Sh, side 1R, side -]
    - p1: [side 1R, pick 3RD, side 1Sh]
  expect:
    p1: {pool: [1R, 1Sh, 4RD]}
    next: p2

- name: a modifier lets focus turn more dice
  source: Part 2, Focus
  p1: {pool: [1F, +1F, 2RD, 3RD]}
  steps:
    - p1: [resolve 1F, pick +1F, pick 2RD, side 1R, pick 3RD, side 1Sh]
  expect:
    p1: {pool: [1R, 1Sh]}

- name: focus may turn nothing
  source: Part 2, Focus
  p1: {pool: [2F, 2RD]}
  steps:
    - p1: [resolve 2F, done]
  expect:
    p1: {pool: [2RD]}

- name: "specials use their own cards' abilities, in the player's order"
  source: Part 2, Special
  p1:
    play: ["Bank = support die Sp 1MD 1F 1Sh 1R -; special: gain 2 resources", "Fund = support die Sp 1MD 1F 1Sh 1R -; special: gain you.resources resources"]
    pool: [Bank Sp, Fund Sp]
    resources: 1
  steps:
    - p1: [resolve Fund Sp, resolve Bank Sp]
  expect:
    p1: {resources: 4, pool: []}

- name: a special's value cannot be raised
  source: Part 2, Special
  p1:
    play: ["Bank = support die Sp 1MD 1F 1Sh 1R -; special: gain 1 + die.value resources"]
    pool: [Bank Sp]
    hand: ["Fire = event; play: resolve one of you.pool increased by 2"]
  steps:
    - p1: play Fire
  expect:
    p1: {resources: 1}

- name: one of two specials is chosen
  source: Part 7, Special abilities
  p1: {play: ["Bank = support die Sp 1MD 1F 1Sh 1R -; special: gain 2 resources; special: draw 1"], pool: [Bank Sp]}
  steps:
    - p1: resolve Bank Sp
    - offers: [ability Bank, ability Bank 2]
    - p1: ability Bank 2
  expect:
    p1: {resources: 0, hand: 1}

- name: "a blank cannot be resolved, even by an effect"
  source: Part 2, Blank
  p1: {pool: ["-"], hand: ["Fire = event; play: resolve one of you.pool"]}
  steps:
    - lacks: [resolve -]
    - p1: play Fire
  expect:
    p1: {pool: ["-"]}

- name: "the reroll symbol rerolls up to its value, in either pool"
  source: Later rules, Reroll symbol
  p1: {pool: [2Re, 2RD]}
  p2: {pool: [3RD, 4RD]}
  luck: [1R, 1Sh]
  steps:
    - p1: resolve 2Re
    - offers: [done, pick 2RD, pick 3RD, pick 4RD]
    - p1: [pick 2RD, pick 3RD]
  expect:
    p1: {pool: [1R]}
    p2: {pool: [1Sh, 4RD]}
    next: p2
