- name: a reroll side deals one
  p1: {play: [Finn], pool: [Finn 1Re]}
  steps:
    - p1: [resolve Finn 1Re, pick Pawn2]
  expect: {Pawn2: damage 1}

- name: other sides do not
  p1: {play: [Finn], pool: [Finn 1R]}
  steps:
    - p1: resolve Finn 1R
  expect: {next: p2}

- name: any of your reroll dice counts, and an opponent's does not
  p1: {play: [It = 21057], pool: [1Re]}
  p2: {pool: [2Re]}
  steps:
    - p1: [resolve 1Re, done, pick Pawn2]
    - p2: resolve 2Re
  expect: {Pawn2: damage 1, next: p1}

- name: a modifier with no symbol is not a second die showing reroll
  p1: {play: [It = 21057, Lure = 02016 (on It)], pool: [It 1Re, Lure +2*]}
  steps:
    - p1: [resolve It 1Re, pick Lure +2*, pick Pawn2]
  expect: {Pawn2: damage 1, next: p2}
