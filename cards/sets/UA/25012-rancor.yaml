- name: a reroll to damage deals two, and a kill readies it
  luck: [3MD]
  p1: {play: [Rancor (exhausted)], pool: [Rancor 1R]}
  p2: {play: [Foe = character (damage 8), Mate = character]}
  steps:
    - p1: [use Rancor, pick Foe, yes]
  expect: {Foe: defeated, Rancor: ready}

- name: another side deals none
  luck: [1R]
  p1: {play: [Rancor], pool: [Rancor 3MD]}
  steps:
    - p1: use Rancor
  expect: {next: p2}

- name: a die that cannot be rerolled deals nothing, though it shows damage
  p1: {play: [Rancor, "Lock = support; ongoing: dice cannot be rerolled"], pool: [Rancor 3MD]}
  steps:
    - p1: use Rancor
  expect:
    Pawn2: damage 0
    next: p2

- name: a defeat that puts one of several opponents out of the game readies it
  p1: {play: [Rancor (exhausted)], pool: [2MD]}
  p2: {play: [Foe = character (damage 8)]}
  p3: {}
  steps:
    - p1: [resolve 2MD, pick Foe, yes]
  expect:
    Rancor: ready
    p2: {eliminated: true}
