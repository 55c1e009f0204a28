- name: a blank for a blank
  p1: {hand: [It = 02073], pool: [1R], play: [A = character]}
  p2: {pool: [2RD], play: [B = character]}
  steps:
    - p1: [play It]
  expect:
    p1: {pool: ["-"]}
    p2: {pool: ["-"]}

- name: nothing without your own
  p1: {hand: [It = 02073], play: [A = character]}
  p2: {pool: [2RD], play: [B = character]}
  steps:
    - p1: [play It]
  expect:
    p2: {pool: [2RD]}

- name: a blank can turn to a second blank side
  p1: {play: [A = character die 1MD 2RD 1Sh 1R - -], hand: [Manipulate], pool: [A -]}
  p2: {pool: [2MD]}
  steps:
    - p1: play Manipulate
  expect: {p2: {pool: ["-"]}}
