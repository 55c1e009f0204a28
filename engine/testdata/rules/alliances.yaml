- name: "the higher combined roll chooses, and the other side shares two shields"
  source: Part 9, Alliances set-up
  alliances: true
  setup: true
  p1: {play: [Ace = character die 2RD 1MD 1F 1Sh 1R -]}
  p2: {play: [Bo = character die 2RD 1MD 1F 1Sh 1R -], battlefield: [Dunes = battlefield]}
  p3: {play: [Cy = character die 3RD 1MD 1F 1Sh 1R -], battlefield: [Swamp = battlefield]}
  luck: [Ace 2RD, Bo 2RD, Cy 3RD]
  steps:
    - p1: done
    - p2: done
    - p3: done
    - p4: done
    - p1: pick p2
    - p4: 1 to Cy
    - p2: pass
    - p4: pass
    - p1: pass
  expect:
    Cy: shields 1
    Pawn4: shields 1
    Ace: shields 0
    Dunes: in play
    p3: {aside: [Swamp]}
    next: p3

- name: the player across from the battlefield's owner goes second
  source: Part 9, Alliances set-up
  alliances: true
  setup: true
  p3: {play: [Cy = character die 3RD 1MD 1F 1Sh 1R -]}
  luck: [3RD]
  steps:
    - p1: done
    - p2: done
    - p3: done
    - p4: done
    - p3: pick p3
    - p1: 2 to Pawn1
    - p3: pass
    - p1: pass
    - p4: pass
  expect:
    Pawn1: shields 2
    next: p2

- name: a teammate's unique card bars its copy
  source: Part 9, Alliances set-up
  alliances: true
  p1: {hand: [Ship = unique support, Jet = unique support]}
  p2: {play: [Ship = unique support]}
  p3: {play: [Jet = unique support]}
  steps:
    - has: [play Jet]
    - lacks: [play Ship]

- name: the sides alternate until all four pass
  source: Part 9, Turn order
  alliances: true
  steps:
    - p1: pass
    - p3: pass
    - p2: pass
    - expect: {round: 1}
    - p4: pass
  expect:
    round: 2
    next: p1

- name: a player without characters plays on
  source: Part 9, Winning the game
  alliances: true
  p1: {pool: [2RD]}
  p3: {play: [Cy = character (damage 9)], pool: [3RD]}
  steps:
    - p1: [resolve 2RD, pick Cy]
    - p3: [resolve 3RD, pick Pawn1]
  expect:
    p3: {eliminated: false}
    Pawn1: damage 3
    next: p2

- name: an alliance loses when both teams are gone
  source: Part 9, Winning the game
  alliances: true
  p1: {hand: ["Bomb = event; play: deal 10 to opponents.characters"]}
  steps:
    - p1: play Bomb
  expect:
    winner: [p1, p2]
    ending: defeat

- name: one player out of cards loses nothing
  source: Part 9, Winning the game
  alliances: true
  p3: {deck: []}
  steps:
    - p1: pass
    - p3: pass
    - p2: pass
    - p4: pass
  expect:
    round: 2
    p3: {eliminated: false}
    next: p1

- name: one out of characters and one out of cards lose when the round ends
  source: Part 9, Winning the game
  alliances: true
  p1: {pool: [2RD]}
  p3: {play: [Cy = character (damage 9)]}
  p4: {deck: []}
  steps:
    - p1: [resolve 2RD, pick Cy]
    - p3: pass
    - p2: pass
    - p4: pass
    - p1: pass
  expect:
    winner: [p1, p2]

- name: "three can claim, each with a spare battlefield, and the first takes control"
  source: Part 9, Claiming the battlefield
  alliances: true
  turn: p3
  p1: {battlefield: ["Mine = battlefield; claim: gain 1 resource"]}
  p2: {aside: ["Farm = battlefield; claim: gain 2 resources"]}
  p3: {aside: ["Bank = battlefield; power action: gain 3 resources"]}
  p4: {aside: ["Port = battlefield; claim: gain 4 resources"]}
  steps:
    - p3: [claim, ability Mine]
    - offers: [pick Farm, pick Bank, pick Port]
    - p3: [pick Farm, ability Farm]
    - p2: claim
    - offers: [pick Bank, pick Port]
    - p2: [pick Bank, ability Bank]
    - p4: [claim, no]
    - lacks: [claim]
    - expect: {battlefield: p3, p3: {resources: 3}, p2: {resources: 3}, p4: {resources: 0}}
    - p1: pass
    - p3: [claim, no]
    - offers: [pick Farm, pick Bank, pick Port]

- name: "an upgrade can go on a teammate's character, and rolls for the teammate"
  source: Part 9, Additional rules and clarifications
  alliances: true
  p1: {hand: [Gun = upgrade die 3RD 1MD 1F 1Sh 1R -]}
  luck: [3RD]
  steps:
    - p1: play Gun
    - offers: [pick Pawn1, pick Pawn2]
    - p1: pick Pawn2
    - p3: pass
    - p2: activate Pawn2
  expect:
    p2: {pool: [Gun 3RD]}

- name: Redeploy reaches a teammate's character under arh
  source: Part 9, Additional rules and clarifications
  rules: arh
  alliances: true
  turn: p3
  p1: {play: [Ace = character (damage 9), Gun = upgrade; Redeploy (on Ace)]}
  p3: {pool: [2RD]}
  steps:
    - p3: [resolve 2RD, pick Ace]
    - p1: yes
  expect:
    Gun: on Pawn2

- name: Redeploy reaches a teammate's character under ffg-launch
  source: Part 9, Additional rules and clarifications
  rules: ffg-launch
  alliances: true
  turn: p3
  p1: {play: [Ace = character (damage 9), Gun = upgrade; Redeploy (on Ace)]}
  p3: {pool: [2RD]}
  steps:
    - p3: [resolve 2RD, pick Ace]
    - p1: yes
  expect:
    Gun: on Pawn2

- name: Redeploy reaches a teammate's character under ffg-revised
  source: Part 9, Additional rules and clarifications
  rules: ffg-revised
  alliances: true
  turn: p3
  p1: {play: [Ace = character (damage 9), Gun = upgrade; Redeploy (on Ace)]}
  p3: {pool: [2RD]}
  steps:
    - p3: [resolve 2RD, pick Ace]
    - p1: yes
  expect:
    Gun: on Pawn2

- name: "focus turns a teammate's dice, and the reroll action does not"
  source: Part 9, Additional rules and clarifications
  alliances: true
  p1: {pool: [1F, 2RD, 5RD], hand: [Filler]}
  p2: {pool: [3RD]}
  p3: {pool: [4RD]}
  steps:
    - p1: resolve 1F
    - offers: [done, pick 2RD, pick 5RD, pick 3RD]
    - p1: [pick 3RD, side 1R]
    - p3: pass
    - p2: pass
    - p4: pass
    - p1: reroll with Filler
    - offers: [pick 2RD, pick 5RD]
  expect:
    p2: {pool: [1R]}

- name: a fourth support with a die forces a discard
  source: Part 9, Additional rules and clarifications
  alliances: true
  p1: {play: [3x Tank = support die 2RD 1MD 1F 1Sh 1R -, Tent = support], hand: [Jet = support die 2RD 1MD 1F 1Sh 1R -]}
  steps:
    - p1: play Jet
    - offers: [pick Tank, pick Tank/2, pick Tank/3, pick Jet]
    - p1: pick Tank
  expect:
    p1: {discard: [Tank]}

- name: "a teammate's resources, dice and cards are not one's own"
  source: Part 9, Additional rules and clarifications
  alliances: true
  p1: {hand: [Tent = support cost 1, Sense = made1]}
  p2: {play: [Bo = blue character], resources: 3, pool: [1R]}
  script: |
    card made1 "Sense"
      event
      play:
        give 1 shield to you.characters
        spot blue
        gain 1 resource
  steps:
    - offers: [pass, claim, activate Pawn1, play Sense]
    - p1: play Sense
  expect:
    p1: {resources: 0}
    Pawn1: shields 1
    Bo: shields 0

- name: indirect damage stays with the opponent who was chosen
  source: Part 9, Additional rules and clarifications
  alliances: true
  p1: {pool: [3ID]}
  steps:
    - p1: resolve 3ID
    - offers: [pick p3, pick p4]
    - p1: pick p4
  expect:
    Pawn4: damage 3
    Pawn3: damage 0

- name: a downgrade cannot go on a teammate
  source: Part 9, Additional rules and clarifications
  alliances: true
  p1: {hand: [Hex = downgrade]}
  steps:
    - p1: play Hex
    - offers: [pick Pawn3, pick Pawn4]
