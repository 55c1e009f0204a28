- name: "each of the six actions is on offer, and so is a pass"
  source: Part 5, Actions
  p1:
    play: [Ace = character die 2RD 1MD 1F 1Sh 1R -, "Bank = support; action: gain 1 resource"]
    hand: [Nap = event]
    pool: [1R]
  steps:
    - offers: [pass, claim, play Nap, activate Ace, resolve 1R, reroll with Nap, use Bank]

- name: "a character rolls its own dice and those of its upgrades, ready or not"
  source: Part 5, Activate a card
  p1:
    play: [Ace = character die 2RD 1MD 1F 1Sh 1R - (elite), Gun = upgrade die 3RD 1MD 1F 1Sh 1R - (on Ace), Axe = upgrade die 3MD 1MD 1F 1Sh 1R - (exhausted on Ace)]
  luck: [Ace 2RD, Ace 1F, Gun 3RD, Axe 3MD]
  steps:
    - p1: activate Ace
  expect:
    p1: {pool: [Ace 2RD, Ace 1F, Gun 3RD, Axe 3MD]}
    Ace: exhausted
    Gun: ready
    next: p2

- name: a die already in the pool stays as it is
  source: Part 5, Activate a card
  p1: {play: [Ace = character die 2RD 1MD 1F 1Sh 1R - (elite)], pool: [Ace 2RD]}
  luck: [1F]
  steps:
    - p1: activate Ace
  expect:
    p1: {pool: [Ace 2RD, Ace 1F]}

- name: "only ready characters, and ready supports with a die, can be activated"
  source: Part 5, Activate a card
  p1:
    play: [Ace = character (exhausted), Bo = character, Tank = support die 2RD 1MD 1F 1Sh 1R -, Tent = support, Gun = upgrade die 3RD 1MD 1F 1Sh 1R - (on Bo)]
  luck: [2RD]
  steps:
    - offers: [pass, claim, activate Bo, activate Tank]
    - p1: activate Tank
  expect:
    p1: {pool: [Tank 2RD]}
    Tank: exhausted

- name: "one card rerolls any of one's own dice, all chosen beforehand"
  source: Part 5, Reroll dice
  p1: {hand: [Dud = event, Filler], pool: [2RD, 2MD, 2Sh]}
  p2: {pool: [3RD]}
  luck: [1R, 1Sh]
  steps:
    - p1: reroll with Dud
    - offers: [pick 2RD, pick 2MD, pick 2Sh]
    - p1: pick 2RD
    - offers: [done, pick 2MD, pick 2Sh]
    - p1: pick 2Sh
  expect:
    p1: {pool: [1R, 2MD, 1Sh], discard: [Dud], hand: [Filler]}
    next: p2

- name: there is no reroll without a card
  source: Part 5, Reroll dice
  p1: {pool: ["-"]}
  steps:
    - offers: [pass, claim, activate Pawn1]

- name: there is no reroll without a die
  source: Part 5, Reroll dice
  p1: {hand: [Filler]}
  steps:
    - offers: [pass, claim, activate Pawn1]

- name: "an action can be used again, but not by the opponent"
  source: Part 5, Use a card action
  p1: {play: ["Bank = support; action: gain 1 resource"]}
  steps:
    - p1: use Bank
    - lacks: [use Bank]
    - p2: pass
    - p1: use Bank
  expect:
    p1: {resources: 2}

- name: each copy has its power action once a round
  source: Part 5, Use a card action
  p1: {play: ["2x Bank = support; power action: gain 1 resource"]}
  steps:
    - p1: use Bank
    - p2: pass
    - lacks: [use Bank]
    - p1: use Bank/2
    - p2: pass
    - lacks: [use Bank, use Bank/2]
    - p1: pass
    - has: [use Bank, use Bank/2]
  expect:
    p1: {resources: 4}
    round: 2

- name: two power actions on a card are counted apart
  source: Part 5, Use a card action
  p1: {play: ["Bank = support; power action: gain 1 resource; power action: draw 1"]}
  steps:
    - p1: use Bank
    - p2: pass
    - lacks: [use Bank]
    - p1: use Bank 2
  expect:
    p1: {resources: 1, hand: 1}

- name: a power action stays spent when its card changes hands
  source: Part 5, Use a card action
  p1: {play: ["Bank = support; power action: gain 1 resource"]}
  p2: {hand: ["Theft = event; Ambush; play: take control of supports"]}
  steps:
    - p1: use Bank
    - p2: play Theft
    - lacks: [use Bank]
  expect:
    Bank: controller p2
    next: p2 extra

- name: "claiming takes the battlefield, and the opponent plays on alone"
  source: Part 5, Claim the battlefield
  p1: {play: ["Bank = support; action: gain 1 resource"], battlefield: ["Mine = battlefield; claim: gain 3 resources"]}
  turn: p2
  steps:
    - p2: claim
    - offers: [ability Mine, no]
    - p2: ability Mine
    - lacks: [claim]
    - p1: [use Bank, use Bank]
    - expect: {Mine: controller p2, p2: {resources: 3, claimed: true}, next: p1}
    - p1: pass
  expect:
    round: 2
    next: p2
    p2: {claimed: false}
    p1: {resources: 4}

- name: "the controller may claim, and may leave the ability unused"
  source: Part 5, Claim the battlefield
  p1: {battlefield: ["Mine = battlefield; claim: gain 3 resources"]}
  steps:
    - p1: [claim, no]
  expect:
    p1: {resources: 0, claimed: true}
    battlefield: p1
    next: p2

- name: "after claiming, triggers still work but extra actions are lost"
  source: Part 5, Claim the battlefield
  p1: {claimed: true, play: [Spy = made1]}
  turn: p2
  p2: {play: [Bo = character, Cy = character]}
  script: |
    card made1 "Spy"
      support
      after opponents.characters is activated:
        gain 1 resource
        gain 1 action
  steps:
    - p2: activate Bo
  expect:
    p1: {resources: 1}
    next: p2

- name: "extra actions are taken at once, after the triggers of the last"
  source: Part 5, Extra actions
  p1: {hand: ["Rush = event; play: gain 2 actions"], pool: [1R]}
  p2: {play: ["Spy = support; after opponents.characters is activated: gain 1 resource"]}
  steps:
    - p1: [play Rush, activate Pawn1]
    - expect: {p2: {resources: 1}, next: p1 extra}
    - p1: resolve 1R
  expect:
    next: p2

- name: an extra action outside one's turn does not use up one's own
  source: Part 5, Extra actions
  p2: {play: ["Spy = support; after opponents.characters is activated: gain 1 action"], pool: [1R]}
  steps:
    - p1: activate Pawn1
    - expect: {next: p2 extra}
    - p2: resolve 1R
  expect:
    next: p2

- name: extra actions come in the order of their making
  source: Part 5, Extra actions
  p1: {hand: [Rush = made1]}
  script: |
    card made1 "Rush"
      event
      play:
        by opponent: gain 1 action
        gain 1 action
  steps:
    - p1: play Rush
    - expect: {next: p2 extra}
    - p2: activate Pawn2
  expect:
    next: p1 extra
