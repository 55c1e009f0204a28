- name: only a blue character can take it
  p1: {play: [A = blue character, B = red character, C = blue character], hand: [Immobilize], resources: 2}
  steps:
    - p1: play Immobilize
    - offers: [pick A, pick C]

- name: it cannot be played without a blue character of your own
  p1: {hand: [Immobilize], resources: 2}
  p2: {play: [Foe = blue character]}
  steps:
    - lacks: [play Immobilize]

- name: its die pays to blank a die that has a blank to turn to
  p1: {play: [Hero = character, Immobilize (on Hero)], pool: [Immobilize 1Dr, 2MD]}
  p2: {play: [Foe = character die 1RD 2RD 3RD 1R 1Sh 1F], pool: [Foe 2RD, 3MD]}
  steps:
    - p1: use Immobilize
    - offers: [pick 2MD, pick 3MD]
    - p1: pick 3MD
  expect:
    p1: {pool: [2MD]}
    p2: {pool: [Foe 2RD, "-"]}

- name: without its die there is no action
  p1: {play: [Hero = character, Immobilize (on Hero)]}
  p2: {pool: [3MD]}
  steps:
    - lacks: [use Immobilize]

- name: a blank die can be turned only if it has a second blank
  p1: {play: [Ace = blue character, Immobilize (on Ace)], pool: [Immobilize -]}
  p2: {play: [One = character die 1RD 1RD 1RD 1RD 1RD -, Two = character die 1RD 1RD 1RD 1RD - -], pool: [One -, Two -, 2RD]}
  steps:
    - p1: use Immobilize
    - offers: [pick Two -, pick 2RD]
