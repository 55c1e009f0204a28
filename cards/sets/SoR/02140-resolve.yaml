- name: a card buys a reroll
  p1: {play: [A = character, It = 02140], hand: [X = event], pool: [1MD]}
  p2: {pool: [3MD]}
  luck: [1R]
  steps:
    - p1: use It
  expect:
    p1: {discard: [X]}
    p2: {pool: [1R]}
    It: ready

- name: it does not exhaust, and needs a card each time
  p1: {play: [It = 02140], hand: [Filler], pool: [1Sh]}
  p2: {pool: [2RD]}
  luck: [1R]
  steps:
    - p1: use It
    - expect: {It: ready, p2: {pool: [1R]}}
    - p2: pass
    - lacks: [use It]
