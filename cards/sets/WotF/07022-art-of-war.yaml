- name: each revealed cost removes a die of that value, even your own
  p1: {play: [A = red character], pool: [3RD], hand: [Art of War], resources: 9}
  p2: {hand: [X = event cost 2, Y = event cost 3, Z = event cost 5], pool: [2MD, 1R]}
  steps:
    - p1: [play Art of War, pick 2MD]
  expect:
    p1: {pool: [], sees: 3}
    p2: {pool: [1R]}

- name: it needs a red character
  p1: {hand: [Art of War], resources: 9}
  p2: {hand: [X = event cost 2], pool: [2MD]}
  steps:
    - p1: play Art of War
  expect:
    p2: {pool: 1}

- name: equal costs each take a die, and a free card takes a special
  p1: {play: [Ace = red character], hand: [Art of War], resources: 2}
  p2: {hand: [2x Trick = event cost 2, Ruse = event cost 0], pool: [2RD, +2MD, Sp, 1R]}
  steps:
    - p1: [play Art of War, pick 2RD, pick Sp]
  expect: {p2: {pool: [1R]}}

- name: the dice go together, so one that another protects stays
  p1: {play: [Ace = red character], hand: [Art of War], resources: 2}
  p2: {play: [TIE Pilot], hand: [A = event cost 1, B = event cost 2], pool: [TIE Pilot 1F, 2RD]}
  steps:
    - p1: play Art of War
  expect: {p2: {pool: [2RD]}}

- name: every cost that has a match must take one
  p1: {play: [Ace = red character], hand: [Art of War], resources: 2, pool: [1R]}
  p2: {hand: [A = event cost 2, B = event cost 1, C = event cost 5], pool: [2RD, 2MD]}
  steps:
    - p1: [play Art of War, pick 2MD]
  expect: {p1: {pool: []}, p2: {pool: [2RD]}}

- name: a die that cannot be removed is no way to spare your own
  p1: {play: [Ace = red character], hand: [Art of War], resources: 2, pool: [2R]}
  p2: {play: [TIE Pilot], hand: [B = event cost 2], pool: [TIE Pilot 1F, 2RD]}
  steps:
    - p1: play Art of War
  expect: {p1: {pool: []}, p2: {pool: 2}}

- name: an opponent with no hand cannot be picked
  p1: {play: [Ace = red character], hand: [Art of War], resources: 2, pool: [2R]}
  p2: {}
  p3: {hand: [B = event cost 2]}
  steps:
    - p1: play Art of War
  expect: {p1: {pool: []}}

- name: a second die under Resilience is no way to spare your own
  p1: {play: [Ace = red character], hand: [Art of War], resources: 2, pool: [2R]}
  p2: {play: [B = character die 2RD 2MD - - - -; Resilience (elite)], hand: [2x Trick = event cost 2], pool: [B 2RD, B 2MD]}
  steps:
    - p1: [play Art of War, pick B 2RD]
  expect: {p1: {pool: []}, p2: {pool: [B 2MD]}}

- name: a cost of X goes by the droids of the card's holder
  p1: {play: [Ace = red character], hand: [Art of War], resources: 2}
  p2: {play: [Mouse = 16023], hand: [Spare = 16023], pool: [1R, Sp]}
  steps:
    - p1: play Art of War
  expect: {p2: {pool: [Sp]}}
