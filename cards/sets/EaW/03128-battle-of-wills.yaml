- name: the lower roll loses its new character dice and no others
  luck: [2RD, 1MD, 3RD]
  p1: {play: [A = character die 2RD - - - - -], hand: [Battle of Wills], resources: 1}
  p2: {play: [B = character die 1MD 3R - - - - (elite), C = character, Gun = upgrade die 3RD - - - - - (on B)], pool: [B 3R]}
  steps:
    - p1: play Battle of Wills
    - p2: pick B
  expect:
    p1: {pool: [A 2RD]}
    p2: {pool: [B 3R, Gun 3RD]}
    A: exhausted
    B: exhausted

- name: a tie costs both players
  source: its clarification
  luck: [2RD, 2MD]
  p1: {play: [A = character die 2RD - - - - -], hand: [Battle of Wills], resources: 1}
  p2: {play: [B = character die 2MD - - - - -]}
  steps:
    - p1: play Battle of Wills
  expect:
    p1: {pool: []}
    p2: {pool: []}

- name: the player of the event activates first, whatever their seat
  turn: p2
  p1: {play: [A = character, B = character]}
  p2: {play: [C = character, D = character], hand: [Battle of Wills], resources: 1}
  steps:
    - p2: [play Battle of Wills, pick C]
    - offers: [pick A, pick B]

- name: a die that is removed before its character activates, and rolled again, counts
  p1: {play: [Wookiee = 12092 (damage 6)], hand: [It = 03128], resources: 1}
  p2: {play: [B = character die 1MD 2RD 3ID 1Sh 1R -], pool: [B 1R]}
  luck: [B 1Sh, B -]
  steps:
    - p1: [play It, yes, yes]
  expect: {p2: {pool: []}}

- name: a player with nobody to activate is lowest, and upgrade dice do not count
  p1: {play: [A = character die 1MD 2MD 1R 1F 1Sh -], hand: [Wills = 03128], resources: 1}
  p2: {play: [B = character die 1MD 2MD 1R 1F 1Sh - (exhausted)], pool: [B 2MD]}
  luck: [A 1MD]
  steps:
    - p1: play Wills
  expect: {p1: {pool: [A 1MD]}, p2: {pool: [B 2MD]}}
