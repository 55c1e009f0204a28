- name: its die buys a card
  p1: {play: [A = character, It = 02041 (on A)], pool: [It 1R]}
  p2: {play: [B = character]}
  steps:
    - p1: [use It]
  expect:
    p1: {hand: 1, pool: []}

- name: its die goes though the deck is empty
  p1: {play: [A = character, It = 02041 (on A)], pool: [It -], deck: [], hand: [Filler]}
  steps:
    - p1: use It
    - p2: activate Pawn2
    - lacks: [use It]
  expect: {p1: {pool: [], hand: 1}}
