- name: a taken support works for its new controller
  source: Part 8, Controller
  p1: {hand: ["Theft = event; play: take control of supports"]}
  p2: {play: ["Tank = support die 2RD 1MD 1F 1Sh 1R -; after self is activated: gain 1 resource"]}
  luck: [2RD]
  steps:
    - p1: play Theft
    - lacks: [activate Tank]
    - p2: pass
    - p1: activate Tank
  expect:
    p1: {pool: [Tank 2RD], resources: 1}
    p2: {resources: 0}

- name: "a taken character brings its upgrades, and its dice leave the old pool"
  source: Part 8, Controller
  p1: {hand: ["Lure = event; play: take control of opponent.characters red"], play: [Hex = downgrade (on Bo)]}
  p2:
    play: [Bo = red character die 2RD 1MD 1F 1Sh 1R - (damage 2), Cy = character, Hat = upgrade (on Bo)]
    pool: [Bo 2RD]
  steps:
    - p1: play Lure
  expect:
    Bo: controller p1 damage 2
    Hat: controller p1
    Hex: in discard
    p1: {pool: []}
    p2: {pool: []}

- name: a card leaves play to its owner's discard pile or hand
  source: Part 3, Out-of-play
  p1: {play: [Tank = support vehicle (owner p2), Tent = support (owner p2)], hand: [Clear = made1]}
  script: |
    card made1 "Clear"
      event
      play:
        discard supports vehicle
        return supports to hand
  steps:
    - p1: play Clear
  expect:
    p2: {discard: [Tank], hand: [Tent]}
    p1: {hand: []}

- name: an opponent's event goes back to their discard pile
  source: Part 3, Out-of-play
  p1: {hand: ["Copy = event; play: play one of opponent.hand"]}
  p2: {hand: ["Cash = event; play: gain 2 resources"]}
  steps:
    - p1: play Copy
  expect:
    p1: {resources: 2}
    p2: {discard: [Cash]}

- name: taking a second copy of a unique support discards one
  source: Part 1, Uniqueness
  p1: {play: [Ship = unique support], hand: ["Theft = event; play: take control of opponent.supports"]}
  p2: {play: [Ship = unique support]}
  steps:
    - p1: play Theft
    - offers: [pick Ship, pick Ship/2]
    - p1: pick Ship/2
  expect:
    p2: {discard: [Ship]}
    p1: {play: [Pawn1, Ship]}

- name: taking a second copy of a unique character defeats one
  source: Part 1, Uniqueness
  p1:
    play: [Ace = unique character, "Fee = support; after any card is defeated: gain 1 resource"]
    hand: ["Lure = event; play: take control of opponent.characters unique"]
  p2: {play: [Ace = unique character, Bo = character]}
  steps:
    - p1: [play Lure, pick Ace]
  expect:
    p1: {aside: [Ace], resources: 1}

- name: "the battlefield is gray, and its abilities follow its controller"
  source: Part 1, Battlefields
  p1: {battlefield: ["Mine = battlefield; power action: gain 1 resource"]}
  steps:
    - p1: pass
    - lacks: [use Mine]
    - p2: claim
    - lacks: [use Mine]
    - p1: pass
    - p2: use Mine
  expect:
    Mine: gray controller p2
    p2: {resources: 3}
