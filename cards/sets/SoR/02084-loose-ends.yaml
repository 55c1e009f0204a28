- name: a ranged die discards four
  p1: {hand: [Loose Ends], pool: [+1RD, 1MD], resources: 2}
  steps:
    - p1: play Loose Ends
  expect:
    p1: {pool: [1MD]}
    p2: {deck: 6}
    next: p1 extra

- name: without one nothing is discarded
  p1: {hand: [Loose Ends], pool: [1MD], resources: 2}
  p2: {pool: [1RD]}
  steps:
    - p1: play Loose Ends
  expect:
    p2: {deck: 10}

- name: a modifier pays, and a short deck is emptied
  p1: {hand: ["02084"], pool: [+2RD, 1MD], resources: 2}
  p2: {deck: [2x Filler], pool: [3RD]}
  steps:
    - p1: play Loose Ends
  expect: {p1: {pool: [1MD]}, p2: {deck: 0, discard: 2, pool: [3RD]}, next: p1 extra}

- name: a ranged modifier pays
  p1: {hand: [It = 02084], pool: [+1RD, 2MD], resources: 2}
  steps:
    - p1: play It
  expect: {p2: {deck: 6}, p1: {pool: [2MD]}, next: p1 extra}
