- name: the chosen red supports activate in any order, then their own damage dice may be resolved
  p1:
    play:
      - Moff = character leader
      - Jet = red support die 1RD 2RD +2RD 1Sh 1R -
      - Tank = red support die 1MD 2MD +2RD 1Sh 1R -
      - Truck = red support die 1RD 2RD 3RD 1Sh 1R -
      - Spent = red support die 1RD 2RD 3RD 1Sh 1R - (exhausted)
      - Skiff = yellow support die 1RD 2RD 3RD 1Sh 1R -
      - Gun = upgrade die 1RD 2RD 3RD 1Sh 1R - (on Jet)
    pool: [Spent 3RD]
    hand: [Fully Operational]
    resources: 2
  luck: [Jet 2RD, Tank +2RD, Gun 1RD]
  steps:
    - p1: play Fully Operational
    - offers: [pick Jet, pick Tank, pick Truck, done]
    - p1: [pick Jet, pick Tank, done]
    - offers: [pick Jet, pick Tank]
    - p1: pick Tank
    - offers: [resolve Jet 2RD, done]
    - p1: [resolve Jet 2RD, pick Tank +2RD, pick Pawn2]
  expect:
    Pawn2: damage 4
    Truck: ready
    Tank: exhausted
    p1: {pool: [Spent 3RD, Gun 1RD]}

- name: nothing happens without a leader of your own
  p1: {play: [Jet = red support die 1RD 2RD +2RD 1Sh 1R -], hand: [Fully Operational], resources: 2}
  p2: {play: [Moff = character leader]}
  steps:
    - p1: play Fully Operational
  expect:
    Jet: ready
    next: p2

- name: such a support's die is resolved from an opponent's pool too
  luck: [0RD]
  turn: p2
  p1: {play: [Moff = character leader, Bodhi = 25031], hand: [Fully Operational], resources: 2}
  steps:
    - p2: activate Pawn2
    - p1: [play Fully Operational, pick Bodhi]
    - offers: [resolve Bodhi 0RD, done]

- name: an exhausted support's die and a mod's die are left out
  p1:
    play: [A = character leader, X = red support die 2ID 2ID 2ID 2ID 2ID 2ID, Mod = red upgrade mod die 1ID 1ID 1ID 1ID 1ID 1ID (on X), Y = red support die 3ID 3ID 3ID 3ID 3ID 3ID (exhausted)]
    pool: [Y 3ID]
    hand: [Fully Operational]
    resources: 2
  steps:
    - p1: [play Fully Operational, pick X]
    - offers: [resolve X 2ID, done]
