- name: the opponent may hurt an exhausted character
  p1: {play: [Ace = character (exhausted)], hand: [Let The Wookiee Win], resources: 1}
  p2: {play: [Foe = character (exhausted), Thug = character (exhausted), Alert = character], pool: [2RD]}
  steps:
    - p1: play Let The Wookiee Win
    - p2: option 1
    - offers: [pick Foe, pick Thug]
    - p2: pick Thug
  expect:
    Thug: damage 2
    p2: {pool: [2RD]}

- name: or give up two dice of their choice
  p1: {hand: [Let The Wookiee Win], resources: 1}
  p2: {pool: [2RD, 1R, 1Sh]}
  steps:
    - p1: play Let The Wookiee Win
    - p2: [option 2, pick 1R]
  expect:
    p2: {pool: [2RD]}

- name: an option that does nothing is allowed
  source: Card clarifications, Let the Wookiee Win
  p1: {hand: [Let The Wookiee Win], resources: 1}
  p2: {pool: [2RD, 1R]}
  steps:
    - p1: play Let The Wookiee Win
    - p2: option 1
  expect:
    p2: {pool: 2}
    Pawn2: damage 0

- name: the opponent removes the dice, so their own protection does not apply
  p1: {hand: [It = 01130], resources: 1}
  p2: {play: [Ace = 02004, Spy = character spy, Pad = 14090 (on Spy)], pool: [Ace 1R, 2RD]}
  steps:
    - p1: play It
    - p2: option 2
  expect: {Pad: in play, p2: {pool: []}}
