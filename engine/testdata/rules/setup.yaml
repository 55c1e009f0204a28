- name: "hands, resources, the choice of battlefield and the other side's shields"
  source: Part 5, Setup
  setup: true
  p1: {play: [Ace = character die 3RD 1MD 1F 1Sh 1R -], battlefield: [Dunes = battlefield]}
  p2: {play: [Bo = character die 2RD 1MD 1F 1Sh 1R -, Cy = character], battlefield: [Swamp = battlefield]}
  luck: [Ace 3RD, Bo 2RD]
  steps:
    - p1: done
    - p2: done
    - offers: [pick p1, pick p2]
    - p1: pick p1
    - offers: [0 to Bo, 1 to Bo, 2 to Bo]
    - p2: 1 to Bo
  expect:
    p1: {hand: 5, deck: 5, resources: 2, pool: []}
    p2: {hand: 5, resources: 2, pool: [], aside: [Swamp]}
    Dunes: in play controller p1
    Ace: shields 0 ready
    Bo: shields 1
    Cy: shields 1
    next: p1
    round: 1

- name: the winner of the roll may give up the battlefield for the shields
  source: Part 5, Setup
  setup: true
  p1: {play: [Ace = character die 3RD 1MD 1F 1Sh 1R -], battlefield: [Dunes = battlefield]}
  p2: {battlefield: [Swamp = battlefield]}
  luck: [3RD]
  steps:
    - p1: done
    - p2: done
    - p1: pick p2
  expect:
    Ace: shields 2
    Pawn2: shields 0
    Swamp: in play controller p2
    p1: {aside: [Dunes]}
    next: p2

- name: "a tie is rolled again, and both dice of an elite count, modifiers too"
  source: Part 5, Setup
  setup: true
  p1: {play: [Ace = character die 3RD 1MD 1F 1Sh 1R -]}
  p2: {play: [Bo = character die 2RD +2MD 1F 1Sh 1R - (elite)]}
  luck: [Ace 3RD, Bo 2RD, Bo 1F, Ace 3RD, Bo 2RD, Bo +2MD]
  steps:
    - p1: done
    - p2: [done, pick p2]
  expect:
    battlefield: p2
    Ace: shields 2

- name: a mulligan shuffles back before it draws
  source: Part 5, Setup
  setup: true
  p1: {play: [Ace = character die 3RD 1MD 1F 1Sh 1R -], deck: [Dud = event, 4x Filler]}
  luck: [3RD]
  steps:
    - offers: [done, pick Dud, pick Filler]
    - p1: [pick Dud, done]
    - p2: done
    - p1: pick p1
  expect:
    p1: {hand: [Dud, 4x Filler], deck: [], discard: []}

- name: abilities that follow the set-up see its shields
  source: Part 5, Setup
  setup: true
  p1: {play: [Ace = character die 3RD 1MD 1F 1Sh 1R -, "Plan = plot; after setup: gain characters.shields resources"]}
  luck: [3RD]
  steps:
    - p1: done
    - p2: done
    - p1: pick p1
  expect:
    p1: {resources: 4}
    next: p1
