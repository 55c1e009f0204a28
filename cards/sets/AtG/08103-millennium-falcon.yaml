- name: the craft comes from the deck
  p1: {deck: ["08102", Filler], hand: [Millennium Falcon], resources: 6}
  steps:
    - p1: [play Millennium Falcon, yes, option 1, pick Escape Craft]
  expect: {Escape Craft: mod on Millennium Falcon}

- name: or from the discard pile
  p1: {discard: ["08102"], hand: [Millennium Falcon], resources: 6}
  steps:
    - p1: [play Millennium Falcon, yes, option 2, pick Escape Craft]
  expect: {Escape Craft: mod on Millennium Falcon}

- name: a second craft may arrive and one must go
  source: arh clarification of Escape Craft
  p1: {play: [Old = 08102], discard: [New = 08102], hand: [Millennium Falcon], resources: 6}
  steps:
    - p1: [play Millennium Falcon, yes, option 2, pick New]
    - offers: [pick Old, pick New]
    - p1: [pick Old]
  expect: {New: mod on Millennium Falcon, Old: in discard}

- name: the search can be declined
  p1: {discard: ["08102"], hand: [Millennium Falcon], resources: 6}
  steps:
    - p1: [play Millennium Falcon, no]
  expect: {Escape Craft: in discard, next: p2}

- name: the craft never counts towards an alliance's limit on supports
  alliances: true
  p1: {play: [2x V = support die 1RD 2MD 1F 1Sh 1R -], discard: ["08102"], hand: [Millennium Falcon], resources: 6}
  p2: {}
  p3: {}
  p4: {}
  steps:
    - p1: [play Millennium Falcon, yes, option 2, pick Escape Craft]
  expect: {Escape Craft: mod on Millennium Falcon, p1: {discard: []}, next: p3}

- name: a craft in the hand is out of reach
  p1: {hand: [Falcon = 08103, Craft = 08102], resources: 6}
  steps:
    - p1: [play Falcon, "yes", option 1]
  expect: {Craft: in hand}
