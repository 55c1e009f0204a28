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

- name: shields do not count, and an opponent's dying character is not spotted
  p1: {play: [A = character (damage 7 shields 3), B = character (damage 6)], hand: [Our Situation is Desperate], resources: 1}
  p2: {play: [C = character (damage 9)], pool: [2RD, 3MD]}
  steps:
    - p1: [play Our Situation is Desperate]
    - offers: [number 0, number 1]
    - p1: [number 1, pick 3MD]
  expect: {p2: {pool: [2RD]}, next: p2}
