- name: "one action resolves any number of one symbol, each at its own target"
  source: Part 5, Resolve dice
  p1: {pool: [2RD, 3RD, 4RD, 1MD]}
  p2: {play: [Bo = character, Cy = character], pool: [5RD]}
  steps:
    - p1: [resolve 3RD, pick Bo]
    - offers: [done, resolve 2RD, resolve 4RD]
    - p1: [resolve 2RD, pick Cy, done]
  expect:
    Bo: damage 3
    Cy: damage 2
    p1: {pool: [4RD, 1MD]}
    next: p2

- name: a die that comes to show the symbol can join in
  source: Part 5, Resolve dice
  p1: {pool: [1F, Gun 2RD, 3MD], play: [Gun = upgrade die 2RD 2F 1MD 1Sh 1R - (on Pawn1)]}
  steps:
    - p1: [resolve 1F, pick Gun 2RD, side 2F, resolve Gun 2F, pick 3MD, side 1R]
  expect:
    p1: {pool: [1R]}
    next: p2

- name: "a side's cost is paid, or it cannot be resolved"
  source: Part 2, Resource cost
  p1: {pool: [3RD1, 4RD1, 5RD2], resources: 1}
  steps:
    - lacks: [resolve 5RD2]
    - p1: [resolve 3RD1, pick Pawn2]
  expect:
    p1: {resources: 0}
    Pawn2: damage 3
    next: p2

- name: a side cannot pay for itself
  source: Part 2, Resource cost
  p1: {pool: [2R1]}
  steps:
    - lacks: [resolve 2R1]

- name: a modifier needs a plain die of its symbol
  source: Part 2, Modifier
  p1: {pool: [+2RD, +1RD, 1MD]}
  steps:
    - offers: [pass, claim, activate Pawn1, resolve 1MD]

- name: modifiers add up to one blow at one target
  source: Part 2, Modifier
  p1: {pool: [1RD, +2RD, +3RD, +1MD]}
  p2: {play: ["Bo = character; after self is dealt damage: gain 1 resource"]}
  steps:
    - p1: resolve 1RD
    - offers: [done, pick +2RD, pick +3RD]
    - p1: [pick +2RD, pick +3RD, pick Bo]
  expect:
    Bo: damage 6
    p2: {resources: 1}
    p1: {pool: [+1MD]}

- name: a modifier left out cannot follow alone
  source: Part 2, Modifier
  p1: {pool: [1R, +2R]}
  steps:
    - p1: [resolve 1R, done]
  expect:
    p1: {resources: 1, pool: [+2R]}
    next: p2

- name: a modifier's cost is paid together with the die's
  source: Part 2, Modifier
  p1: {pool: [2RD1, +2RD1, +3RD2], resources: 2}
  steps:
    - p1: resolve 2RD1
    - offers: [done, pick +2RD1]
    - p1: [pick +2RD1, pick Pawn2]
  expect:
    p1: {resources: 0}
    Pawn2: damage 4

- name: blanks and specials are worth nothing
  source: Part 2, Value
  p1: {hand: ["Tally = event; play: gain dice.value resources"], pool: ["-", Sp, +2RD, 3MD1]}
  steps:
    - p1: play Tally
  expect:
    p1: {resources: 5}

- name: a die has the traits of its card
  source: Part 2, Rarity, affiliation, color, type, subtypes, title and uniqueness
  p1: {hand: ["Jam = event; play: remove dice unique villain red weapon titled \"Gun\""]}
  p2: {play: [Gun = unique villain red upgrade weapon die 2RD 1MD 1F 1Sh 1R - (on Pawn2)], pool: [Gun 2RD, red 1RD]}
  steps:
    - p1: play Jam
  expect:
    p2: {pool: [1RD]}

- name: an effect that resolves one die pays its cost and takes no modifier
  source: Part 2, Resolving dice through cards
  p1: {hand: ["Fire = event; play: resolve one of you.pool"], pool: [3RD1, +2RD, 4RD2], resources: 1}
  steps:
    - p1: [play Fire, pick Pawn2]
  expect:
    Pawn2: damage 3
    p1: {resources: 0, pool: [+2RD, 4RD2]}

- name: an effect that resolves several may use modifiers
  source: Part 2, Resolving dice through cards
  p1: {hand: ["Fire = event; play: resolve any of you.pool showing ranged"], pool: [1RD, +2RD]}
  steps:
    - p1: [play Fire, resolve 1RD, pick +2RD, pick Pawn2]
  expect:
    Pawn2: damage 3

- name: what the dice trigger waits for the whole effect
  source: Part 2, Resolving dice through cards
  p1: {hand: ["Fire = event; play: resolve you.pool"], pool: [1RD, 2RD]}
  p2: {play: ["Bo = character; after self is damaged: give 1 shield to self"]}
  steps:
    - p1: [play Fire, resolve 1RD, pick Bo, pick Bo]
  expect:
    Bo: damage 3 shields 2

- name: "a borrowed die works, and is paid for, as one's own"
  source: Part 8, Resolving opponent's die
  p1: {hand: ["Turncoat = event; play: resolve one of opponent.pool"], resources: 1}
  p2: {pool: [3R1], resources: 1}
  steps:
    - p1: play Turncoat
  expect:
    p1: {resources: 3}
    p2: {resources: 1, pool: []}

- name: a die resolved for free costs nothing
  source: Part 8, Free
  p1: {hand: ["Fire = event; play: resolve one of you.pool for free"], pool: [3R2]}
  steps:
    - p1: play Fire
  expect:
    p1: {resources: 3}

- name: "X and the special work on a die whose card is out of play, and nothing else does"
  source: Part 7, Inherent dice abilities
  p1:
    discard: ["Bay = support die XR Sp 1F 1Sh 1R -; x count you.hand; special: draw 1; after any die is resolved: gain 5 resources"]
    hand: [2x Filler]
    pool: [Bay XR, Bay Sp]
  steps:
    - p1: resolve Bay Sp
    - p2: pass
    - p1: resolve Bay XR
  expect:
    p1: {resources: 3}

- name: "an indirect cost is damage to one's own team, which shields block"
  source: Later rules, Indirect cost
  p1: {play: [Ace = character (shields 1), Bo = character], pool: [3MDi2]}
  steps:
    - p1: [resolve 3MDi2, 2 to Ace, pick Pawn2]
  expect:
    Ace: shields 0 damage 1
    Bo: damage 0
    Pawn2: damage 3

- name: an indirect cost is paid before the die has its effect
  source: Later rules, Indirect cost
  p1: {play: [Ace = character (damage 9)], pool: [3MDi1]}
  p2: {play: [Bo = character (damage 9)]}
  steps:
    - p1: resolve 3MDi1
  expect:
    winner: p2

- name: a modifier's indirect cost is paid too
  source: Later rules, Indirect cost
  p1: {pool: [1R, +2Ri1]}
  steps:
    - p1: [resolve 1R, pick +2Ri1]
  expect:
    p1: {resources: 3}
    Pawn1: damage 1

- name: a free die has no indirect cost
  source: Later rules, Indirect cost
  p1: {hand: ["Fire = event; play: resolve one of you.pool for free"], pool: [3Ri2]}
  steps:
    - p1: play Fire
  expect:
    p1: {resources: 3}
    Pawn1: damage 0

- name: waiving the resource cost leaves the indirect cost
  source: Later rules, Indirect cost
  p1: {hand: ["Fire = event; play: resolve one of you.pool without its resource cost"], pool: [3Ri2]}
  steps:
    - p1: play Fire
  expect:
    p1: {resources: 3}
    Pawn1: damage 2

- name: a side with no symbol joins only the dice that its card names
  source: Later rules, Modifiers without a symbol
  p1: {play: [Aid = support die +2* 1MD 1F 1Sh 1R -; modifies dice red], pool: [Aid +2*, blue 1R, red 1Sh]}
  steps:
    - offers: [pass, claim, activate Pawn1, activate Aid, resolve 1R, resolve 1Sh]
    - p1: resolve 1R
    - p2: pass
    - p1: [resolve 1Sh, pick Aid +2*, pick Pawn1]
  expect:
    p1: {resources: 1, pool: []}
    Pawn1: shields 3

- name: a side with no symbol cannot raise a special
  source: Later rules, Modifiers without a symbol
  p1:
    play: ["Aid = support die +2* Sp 1F 1Sh 1R -; modifies any die; special: gain 1 resource (dice 2)"]
    pool: [Aid +2*, Aid Sp]
  steps:
    - p1: resolve Aid Sp
  expect:
    p1: {resources: 1, pool: [Aid +2*]}

- name: "an upgrade made elite rolls two dice, and loses both when it goes"
  source: Later rules, Elite upgrades and supports
  p1:
    play: [Gun = upgrade die 2RD 1MD 1F 1Sh 1R - (on Pawn1)]
    hand: ["Tune = event; play: promote upgrades", "Snap = event; play: discard upgrades"]
  luck: [2RD, 1F]
  steps:
    - p1: play Tune
    - p2: pass
    - p1: activate Pawn1
    - expect: {Gun: elite dice 2, p1: {pool: [Gun 2RD, Gun 1F]}}
    - p2: pass
    - p1: play Snap
  expect:
    p1: {pool: []}
    Gun: not elite

- name: a support is made elite only once
  source: Later rules, Elite upgrades and supports
  p1: {play: [Tank = support die 2RD 1MD 1F 1Sh 1R -], hand: [Tune = made1]}
  script: |
    card made1 "Tune"
      event
      play:
        promote supports
        promote supports
  steps:
    - p1: play Tune
  expect:
    Tank: elite dice 2
