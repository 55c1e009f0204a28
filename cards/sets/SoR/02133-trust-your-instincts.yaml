- name: its dice are rerolled and a card drawn
  p1: {hand: [It = 02133], resources: 0, play: [A = blue character die 1MD 2RD 3ID 1Sh 1R -, W = upgrade die 1MD 2RD 3ID 1Sh 1R - (on A)], pool: [A 1R, W 1R, 2MD]}
  luck: [2RD]
  steps:
    - p1: play It
    - offers: [done, pick A 1R, pick W 1R]
    - p1: [pick W 1R, yes]
  expect:
    p1: {hand: 1, pool: [A 1R, W 2RD, 2MD]}

- name: no blue character, no card
  p1: {hand: [It = 02133], resources: 0}
  steps:
    - p1: play It
  expect:
    p1: {hand: 0}
    next: p2

- name: rerolling nothing still draws
  p1: {hand: [Trust Your Instincts], play: [A = blue character die 1MD 2RD 2ID 1Sh 1R -], pool: [A 1MD]}
  steps:
    - p1: [play Trust Your Instincts, done, yes]
  expect: {p1: {hand: 1, pool: [A 1MD]}}

- name: the die of a support spotted as a character is no character die
  source: Rules Reference, part 8, Character die
  p1: {play: [A = character, Pet = 24077], hand: [It = 02133], pool: [Pet 1R]}
  steps:
    - p1: play It
    - offers: [yes, no]
