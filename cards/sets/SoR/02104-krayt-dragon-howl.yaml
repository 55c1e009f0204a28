- name: they give up the die
  p1: {hand: [It = 02104], play: [A = blue character]}
  p2: {pool: [2RD, 1R], play: [B = character]}
  steps:
    - p1: [play It, pick 2RD]
    - p2: [option 1]
  expect:
    p2: {pool: [1R], deck: 10}

- name: or two cards
  p1: {hand: [It = 02104], play: [A = blue character]}
  p2: {pool: [2RD], play: [B = character]}
  steps:
    - p1: [play It]
    - p2: [option 2]
  expect:
    p2: {pool: [2RD], deck: 8}

- name: nothing without Blue
  p1: {hand: [It = 02104], play: [A = character]}
  p2: {pool: [2RD], play: [B = character]}
  steps:
    - p1: [play It]
    - has: [resolve 2RD]

- name: they may choose the deck though it is empty
  source: Rules Reference, part 8, Choose - either
  p1: {play: [A = blue character], hand: [It = 02104]}
  p2: {pool: [2RD], deck: [], hand: [Filler]}
  steps:
    - p1: play It
    - p2: option 2
  expect: {p2: {pool: [2RD]}}

- name: with the reprint, the die's own player chooses and pays
  p1: {play: [A = blue character], hand: [It = 17038]}
  p2: {pool: [2RD]}
  p3: {pool: [3RD]}
  steps:
    - p1: [play It, pick p3]
    - p3: option 2
  expect: {p2: {deck: 10}, p3: {deck: 8, pool: [3RD]}}
