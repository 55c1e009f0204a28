- name: a wholly wounded team loses a die
  p1: {pool: [1R], hand: [Battle Fatigue], resources: 1}
  p2: {play: [A = character (damage 1), B = character (damage 2)], pool: [2MD]}
  steps:
    - p1: play Battle Fatigue
  expect:
    p2: {pool: []}

- name: one unhurt character forbids it
  p1: {hand: [Battle Fatigue], resources: 1}
  p2: {play: [A = character (damage 1), B = character]}
  steps:
    - lacks: [play Battle Fatigue]

- name: only the wholly wounded opponent loses a die
  p1: {hand: [It = 05084], resources: 1}
  p2: {play: [A = character (damage 1), B = character], pool: [2RD]}
  p3: {play: [C = character (damage 1)], pool: [3MD]}
  steps:
    - p1: play It
  expect: {p2: {pool: 1}, p3: {pool: 0}}

- name: of two wounded opponents, the one with a die loses it
  source: part 7, Abilities
  p1: {hand: [It = 05084], resources: 1}
  p2: {play: [A = character (damage 1)]}
  p3: {play: [C = character (damage 1)], pool: [3MD]}
  steps:
    - p1: play It
  expect: {p3: {pool: 0}}

- name: the wounds need not last until the event resolves
  script: |
    card X1 "Rush"
      event
      cost 0
      play:
        play one of you.hand event
        heal 1 from opponents.characters
  p1: {hand: [Rush, It = 05084], resources: 1}
  p2: {play: [A = character (damage 1)], pool: [3MD]}
  steps:
    - p1: play Rush
  expect: {A: damage 0, p2: {pool: 0}}
