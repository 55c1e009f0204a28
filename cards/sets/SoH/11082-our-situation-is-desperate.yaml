- name: two dying characters remove two dice
  p1: {play: [A = character (damage 7), B = character (damage 9), C = character (damage 6)], hand: [Situation = 11082], resources: 1}
  p2: {pool: [1RD, 2RD, 3RD]}
  steps:
    - p1: play Situation
    - lacks: [number 3]
    - p1: [number 2, pick 2RD]
  expect: {p2: {pool: [1RD]}}

- name: a support that is spotted as a character has no health to run low
  p1: {play: [A = character, Grogu = 24077], hand: [It = 11082], resources: 1}
  p2: {pool: [2RD]}
  steps:
    - p1: play It
  expect: {p2: {pool: 1}, next: p2}
