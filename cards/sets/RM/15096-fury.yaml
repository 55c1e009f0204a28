- name: seventeen points remove an opposing die
  p1: {play: [A = unique character points 14/17 die 1RD 2RD 3RD 1Sh 1R - (elite)], hand: [Fury], resources: 1, pool: [1R]}
  p2: {pool: [2RD]}
  steps:
    - p1: play Fury
  expect: {p2: {pool: []}}

- name: sixteen do not
  p1: {play: [A = unique character points 16/20 die 1RD 2RD 3RD 1Sh 1R -], hand: [Fury], resources: 1}
  p2: {pool: [2RD]}
  steps:
    - p1: play Fury
  expect: {p2: {pool: [2RD]}}

- name: becoming elite during the game adds no points
  source: Point value(s)
  p1: {play: [Chief = unique character points 14/18 die 1MD 2MD 3MD 1Sh 1R -, "Drill = support; action: promote you.characters"], hand: [Card = 15096], resources: 1}
  p2: {pool: [2RD]}
  steps:
    - p1: use Drill
    - p2: pass
    - p1: play Card
  expect: {Chief: elite, p2: {pool: [2RD]}}

- name: an opposing character's points do not count
  p1: {hand: [It = 15096], resources: 1}
  p2: {play: [B = character points 20], pool: [2RD]}
  steps:
    - p1: play It
  expect: {p2: {pool: 1}}

- name: the reprint counts the elite points
  p1: {hand: [It = 20248], resources: 1, play: [A = 03031 (elite)]}
  p2: {pool: [2MD]}
  steps:
    - p1: play It
  expect: {p2: {pool: []}}

- name: the reprint ignores an elite value not in use
  p1: {hand: [It = 20248], resources: 1, play: [A = 03031]}
  p2: {pool: [2MD]}
  steps:
    - p1: play It
  expect: {p2: {pool: [2MD]}}
