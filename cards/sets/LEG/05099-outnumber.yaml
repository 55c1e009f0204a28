- name: a smaller team loses a die
  p1: {play: [A = character, B = character], pool: [1R], hand: [Outnumber], resources: 1}
  p2: {pool: [2MD]}
  steps:
    - p1: play Outnumber
  expect:
    p2: {pool: []}

- name: equal teams forbid it
  p1: {hand: [Outnumber], resources: 1}
  steps:
    - lacks: [play Outnumber]

- name: the numbers may even out before the event resolves
  script: |
    card X1 "Rush"
      event
      cost 0
      play:
        play one of you.hand event
        defeat you.characters red
  p1: {play: [A = character, B = red character], hand: [Rush, Outnumber], resources: 1}
  p2: {pool: [2RD]}
  steps:
    - p1: play Rush
  expect: {p2: {pool: []}}

- name: an outnumbered opponent without dice is no way out
  source: Part 7, Abilities
  p1: {play: [A = character, B = character], hand: [Outnumber], resources: 1}
  p2: {pool: [2MD]}
  p3: {pool: []}
  p4: {play: [C = character, D = character], pool: [1R]}
  steps:
    - p1: play Outnumber
  expect:
    p2: {pool: []}
    p4: {pool: [1R]}

- name: only the outnumbered opponent can lose a die
  p1: {play: [A = character, B = character], hand: [It = 05099], resources: 1}
  p2: {play: [C = character, D = character], pool: [3RD]}
  p3: {play: [E = character], defeated: [F = character], pool: [2MD]}
  steps:
    - p1: play It
  expect: {p2: {pool: 1}, p3: {pool: []}}
