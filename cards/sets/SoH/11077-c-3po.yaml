- name: a die resolves as it is
  luck: [1R]
  p1: {play: [Threepio = 11077]}
  steps:
    - p1: [activate Threepio, "yes"]
  expect: {p1: {resources: 1}}

- name: a resource raises it
  luck: [1Sh]
  p1: {play: [Threepio = 11077], resources: 1}
  steps:
    - p1: [activate Threepio, "yes", pick Threepio]
  expect: {Threepio: shields 2, p1: {resources: 0}}

- name: his friend raises it for nothing
  luck: [1R]
  p1: {play: [Threepio = 11077, 11056]}
  steps:
    - p1: [activate Threepio, "yes"]
  expect: {p1: {resources: 2}}

- name: his friend's help can be declined
  luck: [1R]
  p1: {play: [Threepio = 11077, 11056]}
  steps:
    - p1: [activate Threepio, "no", "yes"]
  expect: {p1: {resources: 1}}

- name: nothing is spent when no die could then be resolved
  p1: {play: [Threepio = 11077, "Ban = support; ongoing: you.dice character cannot be rolled"], pool: [3RD1], resources: 1}
  steps:
    - p1: [activate Threepio, "yes", pick Pawn2]
  expect: {Pawn2: damage 3, p1: {resources: 0}}

- name: nor is a blank a die to spend for
  luck: ["-"]
  p1: {play: [Threepio = 11077], pool: [3RD1], resources: 1}
  steps:
    - p1: [activate Threepio, "yes", pick Pawn2]
  expect: {Pawn2: damage 3, p1: {resources: 0}}

- name: his last resource can raise a cannon die whose cost is then waived
  p1: {play: [Threepio = 11077, Pal = character, Gun = 03046, "Ban = support; ongoing: you.dice character cannot be rolled"], pool: [Gun 4RD1], resources: 1}
  steps:
    - p1: [activate Threepio, "yes", pick Pawn2]
  expect: {Pawn2: damage 5, Pal: exhausted, p1: {resources: 0}}

- name: C-3PO may spend his only resource when Imperial HQ pays for the die
  p1: {play: [Threepio = 11077, HQ = 03069, "Ban = support; ongoing: you.dice character cannot be rolled"], pool: [3RD1], resources: 1}
  steps:
    - p1: [activate Threepio, "yes", pick Pawn2]
  expect: {Pawn2: damage 4}

- name: an opponent's R2-D2 is no help
  luck: [1R]
  p1: {play: [Threepio = 11077]}
  p2: {play: [11056]}
  steps:
    - p1: [activate Threepio, "yes"]
  expect: {p1: {resources: 1}, next: p2}
