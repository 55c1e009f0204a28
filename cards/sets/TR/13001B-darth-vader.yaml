- name: he strips a character's shields, and that is all
  p1: {play: [Vader = 13001B], pool: [2R], defeated: [Friend = red character]}
  p2: {play: [Guard = red character (shields 3)]}
  steps:
    - p1: [use Vader, option 1, pick Guard]
  expect: {Guard: shields 0 damage 0, p1: {pool: [2R]}, next: p2}

- name: or one of his side's dice, not a modifier, strikes for one more
  p1: {play: [Vader = 13001B], pool: [2R, 1Sh, +2MD]}
  p2: {play: [Guard = red character (shields 1)], pool: [3MD]}
  steps:
    - p1: [use Vader, option 2]
    - offers: [resolve 2R as melee, resolve 1Sh as melee]
    - p1: [resolve 2R as melee, pick Guard]
  expect: {Guard: shields 0 damage 2, p1: {resources: 0, pool: [1Sh, +2MD]}, next: p2}

- name: once an opposing character has fallen he can do both
  p1: {play: [Vader = 13001B], pool: [2R]}
  p2: {play: [Guard = red character (shields 3)], defeated: [Scout = red character]}
  steps:
    - p1: [use Vader, option 1, pick Guard, option 2, pick Guard]
  expect: {Guard: shields 0 damage 3}

- name: both work in the other order
  p1: {play: [Vader = 13001B], pool: [1R]}
  p2: {play: [Guard = red character (shields 3)], defeated: [Scout = red character]}
  steps:
    - p1: [use Vader, option 2, pick Guard, option 1, pick Guard]
  expect: {Guard: shields 0 damage 0}

- name: the second half can be left
  p1: {play: [Vader = 13001B], pool: [1R]}
  p2: {play: [Guard = red character (shields 3)], defeated: [Scout = red character]}
  steps:
    - p1: [use Vader, option 1, pick Guard, done]
  expect: {p1: {pool: [1R]}, next: p2}

- name: a character that his die defeats allows the other half
  p1: {play: [Vader = 13001B], pool: [1R]}
  p2: {play: [Weak = character (damage 8), Foe = character (shields 2)]}
  steps:
    - p1: [use Vader, option 2, pick Weak, option 1, pick Foe]
  expect: {Weak: defeated, Foe: shields 0}

- name: a die with a cost must still be paid for
  p1: {play: [Vader = 13001B], pool: [2Sh1], resources: 1}
  steps:
    - p1: [use Vader, option 2, pick Pawn2]
  expect:
    Pawn2: damage 3
    p1: {resources: 0}

- name: a blank that is resolved as melee deals one
  p1: {play: [Vader = 13001B], pool: ["-"]}
  steps:
    - p1: [use Vader, option 2, pick Pawn2]
  expect:
    Pawn2: damage 1
