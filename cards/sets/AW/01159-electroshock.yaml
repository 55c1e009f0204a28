- name: removes any die worth at most 2, specials and blanks too
  p1: {play: [Ace = yellow character], hand: [Electroshock], resources: 1, pool: [1R]}
  p2: {pool: [2RD, +2MD, 3MD, Sp, "-"]}
  steps:
    - p1: play Electroshock
    - offers: [pick 1R, pick 2RD, pick +2MD, pick Sp, pick -]
    - p1: pick 2RD
  expect:
    p2: {pool: [+2MD, 3MD, Sp, "-"]}

- name: nothing without a yellow character
  p1: {hand: [Electroshock], resources: 1}
  p2: {play: [Foe = yellow character], pool: [2RD]}
  steps:
    - p1: play Electroshock
  expect:
    p2: {pool: [2RD]}

- name: the reprint reaches blanks and dice of either player
  p1: {play: [A = yellow character], hand: [09144], resources: 1, pool: ["-"]}
  p2: {pool: [+2MD, 3RD]}
  steps:
    - p1: play Electroshock
    - offers: [pick -, pick +2MD]
