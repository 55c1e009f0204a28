- name: a second charm borrows an exhausted character's die
  p1: {play: [Sy Snootles, Major = red character (charm 2)]}
  p2: {play: [Foe = red character die 1MD 2RD 1Sh 1R 3ID - (exhausted charm 1)]}
  luck: [Sy Snootles 1F, Foe 2RD]
  steps:
    - p1: [activate Sy Snootles, "yes", pick Foe]
    - p2: pass
    - p1: use Sy Snootles
  expect: {Foe: charm 0, p1: {pool: [Sy Snootles 1F, Foe 2RD]}}

- name: one token buys nothing
  p1: {play: [It = 21032]}
  p2: {play: [Foe = character die 1MD 2RD 1Sh 1R 3ID - (exhausted charm 1)]}
  steps:
    - p1: use It
  expect: {p1: {pool: []}}

- name: a die already in a pool is not rolled
  p1: {play: [It = 21032]}
  p2: {play: [Foe = character die 1MD 2RD 1Sh 1R 3ID - (exhausted charm 2)], pool: [Foe 2RD]}
  steps:
    - p1: use It
  expect: {p1: {pool: []}, p2: {pool: [Foe 2RD]}}
