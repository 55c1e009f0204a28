- name: two shields trade for two dice
  p1: {hand: [Firm = 12062], pool: [1Sh, 2Sh, 2R]}
  p2: {pool: [3RD, 3Sh, 2MD]}
  steps:
    - p1: play Firm
    - offers: [done, pick 1Sh, pick 2Sh]
    - p1: [pick 1Sh, pick 2Sh, pick 3RD, pick 2MD]
  expect: {p1: {pool: [2R]}, p2: {pool: [3Sh]}}

- name: a modifier pays, and one die buys one
  p1: {hand: [Firm = 12062], pool: [+1Sh, 2Sh]}
  p2: {pool: [3RD, 2MD]}
  steps:
    - p1: [play Firm, pick +1Sh, done, pick 3RD]
  expect: {p1: {pool: [2Sh]}, p2: {pool: [2MD]}}
