- name: he resolves a side of a discarded vehicle, then pays to play it
  p1: {play: [Poe Dameron], pool: [Poe Dameron Sp], resources: 3, hand: [Ship = support vehicle cost 2 die 4RD +1RD 5RD4 2Sh 1R -]}
  steps:
    - p1: resolve Poe Dameron Sp
    - offers: [side 4RD, side 2Sh, side 1R]
    - p1: [side 4RD, pick Pawn2, yes]
  expect:
    Pawn2: damage 4
    p1: {resources: 1, pool: [], play: [Poe Dameron, Ship]}

- name: another kind of card stays discarded
  p1: {play: [Poe Dameron], pool: [Poe Dameron Sp], hand: [Gun = upgrade weapon die 1MD 2RD 1F 1Sh 1R -]}
  steps:
    - p1: [resolve Poe Dameron Sp, side 1R]
  expect:
    Gun: in discard
    p1: {resources: 1}
    next: p2

- name: a borrowed special cannot reroll its die, and the play is optional
  p1: {play: [Poe Dameron], pool: [Poe Dameron Sp], hand: [Black One], resources: 4}
  steps:
    - p1: [resolve Poe Dameron Sp, side Sp, pick Pawn2, no]
  expect:
    Pawn2: damage 1
    Black One: in discard
    p1: {pool: [], resources: 4}

- name: a vehicle with no die is discarded and not played
  p1: {play: [Poe Dameron], pool: [Poe Dameron Sp], hand: [Cart = support vehicle]}
  steps:
    - p1: resolve Poe Dameron Sp
  expect:
    Cart: in discard
    next: p2

- name: a side that cannot be paid for is not offered, nor a lone modifier
  p1: {play: [Poe = 01029], pool: [Poe Sp], hand: [Tank = support vehicle cost 3 die 4RD1 +2RD 1R 1Dr - -]}
  steps:
    - p1: resolve Poe Sp
    - offers: [side 1R, side 1Dr]
    - p1: side 1R
  expect: {Tank: in discard, p1: {resources: 1}, next: p2}

- name: a discarded card's X side has its own value
  p1: {play: [Poe = 01029], pool: [Poe Sp], hand: ["01031", 3x Filler]}
  steps:
    - p1: [resolve Poe Sp, pick Launch Bay, side XRD, pick Pawn2]
  expect: {Pawn2: damage 3}
