- name: damage wins a resource
  p1: {hand: [I Like Those Odds], resources: 1, pool: ["-"]}
  luck: [1RD]
  steps:
    - p1: play I Like Those Odds
  expect: {p1: {resources: 2}}

- name: anything else loses one
  p1: {hand: [I Like Those Odds], resources: 1, pool: ["-"]}
  luck: [1Sh]
  steps:
    - p1: play I Like Those Odds
  expect: {p1: {resources: 0}}

- name: no die means no bet
  p1: {hand: [I Like Those Odds], resources: 1}
  steps:
    - p1: play I Like Those Odds
  expect: {p1: {resources: 1}}

- name: a damage modifier wins too
  p1: {play: [Rogue = character die +2RD 1R 1R 1R 1R -], pool: [Rogue -], hand: [16068], resources: 1}
  luck: [Rogue +2RD]
  steps:
    - p1: play I Like Those Odds
  expect: {p1: {resources: 2}}
