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
