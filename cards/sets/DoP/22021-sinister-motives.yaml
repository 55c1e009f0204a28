- name: it removes one die whose value is the card's cost
  p1: {hand: [Sinister Motives, Tank = support cost 3], resources: 1, play: [Ace = character pilot, Pal = character pilot spy]}
  p2: {pool: [3RD, 2MD, 1R]}
  steps:
    - p1: play Sinister Motives
  expect:
    Tank: in discard
    p2: {pool: [2MD, 1R]}

- name: unlike characters allow two dice that add up exactly
  p1: {hand: [Sinister Motives, Tank = support cost 3], resources: 1, play: [Ace = character pilot, Pal = character spy]}
  p2: {pool: [3RD, 2MD, 1R, 4MD]}
  steps:
    - p1: play Sinister Motives
    - offers: [pick 3RD, pick 2MD, pick 1R, done]
    - p1: pick 2MD
  expect:
    p2: {pool: [3RD, 4MD]}

- name: they still allow a single die
  p1: {hand: [Sinister Motives, Tank = support cost 3], resources: 1, play: [Ace = character pilot, Pal = character spy]}
  p2: {pool: [3RD, 2MD]}
  steps:
    - p1: play Sinister Motives
    - offers: [pick 3RD, done]
    - p1: pick 3RD
  expect:
    p2: {pool: [2MD]}

- name: a die that cannot be removed makes up no total
  p1: {hand: [Sinister Motives, Tank = support cost 3], resources: 1, play: [Ace = character pilot, Pal = character spy]}
  p2: {play: ["Wall = character die 1R 1R 1R 1R 1R 1R; ongoing: self.dice cannot be removed"], pool: [3RD, 2MD, Wall 1R]}
  steps:
    - p1: play Sinister Motives
    - offers: [pick 3RD, done]

- name: nor do two dice of a character with Resilience
  p1: {hand: [Sinister Motives, Tank = support cost 3], resources: 1, play: [Ace = character pilot, Pal = character spy]}
  p2: {play: [Wall = character die 1R 2MD 1R 1R 1R 1R; Resilience (dice 2)], pool: [3RD, Wall 2MD, Wall 1R]}
  steps:
    - p1: play Sinister Motives
    - offers: [pick 3RD, done]

- name: a free card removes two dice of no value
  p1: {hand: [It = 22021, X = event cost 0], resources: 1, play: [A = character, B = character]}
  p2: {pool: [Sp, "-", 1R]}
  steps:
    - p1: [play It, pick Sp, pick -]
  expect: {p2: {pool: [1R]}}
