- name: the new value is milled
  luck: [B 2MD]
  p1: {play: [A = blue character], hand: [Bewilder]}
  p2: {play: [B = character die 1RD 2MD 1F 1Sh 1R -], pool: [B 1R, 3R]}
  steps:
    - p1: [play Bewilder]
  expect: {p2: {deck: 8}}

- name: nothing without blue
  p1: {hand: [Bewilder]}
  p2: {play: [B = character die 1RD 2MD 1F 1Sh 1R -], pool: [B 1R]}
  steps:
    - p1: [play Bewilder]
  expect: {p2: {deck: 10, pool: [B 1R]}}

- name: the deck is that of the die's player, and an upgrade's die is no choice
  p1: {play: [A = blue character], hand: [Bewilder]}
  p2: {pool: [upgrade 2RD]}
  p3: {play: [C = character die 1MD +3RD 1F 1Sh 1R -], pool: [C 1F]}
  luck: [C +3RD]
  steps:
    - p1: play Bewilder
  expect: {p2: {deck: 10}, p3: {deck: 7}}
