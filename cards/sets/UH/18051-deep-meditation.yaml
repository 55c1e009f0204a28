- name: the new value is milled from a chosen deck
  p1: {hand: [Deep Meditation], resources: 1, pool: [1R]}
  p2: {pool: [Big = 3MD]}
  steps:
    - p1: [play Deep Meditation, side 1RD]
    - offers: [pick p1, pick p2]
    - p1: pick p2
  expect: {p2: {discard: 1, pool: [Big 1RD]}}

- name: with no die to turn nothing is milled
  p1: {hand: [Deep Meditation], resources: 1}
  steps:
    - p1: play Deep Meditation
  expect: {p2: {discard: 0}, next: p2}

- name: an empty deck cannot be chosen
  p1: {hand: [Deep Meditation], resources: 1}
  p2: {pool: [3MD], deck: [], hand: [Filler]}
  steps:
    - p1: [play Deep Meditation, side 1R]
  expect: {p1: {deck: 9}}

- name: a modifier's value counts, and a short deck gives what it has
  p1: {hand: [Deep Meditation], resources: 1}
  p2: {play: [Gun = support die 1RD +3RD 3RD 1Sh 1R -], pool: [Gun 1RD], deck: [2x Filler]}
  steps:
    - p1: [play Deep Meditation, side +3RD, pick p2]
  expect: {p2: {deck: 0, discard: 2}}
