- name: as the last card it removes a die
  p1: {hand: [Narrow Escape], resources: 9}
  p2: {pool: [2RD]}
  steps:
    - p1: play Narrow Escape
  expect:
    p2: {pool: []}

- name: another card in hand bars it
  p1: {hand: [Narrow Escape, Filler], pool: [1R]}
  steps:
    - lacks: [play Narrow Escape]
