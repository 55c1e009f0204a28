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

- name: it cannot be played again from the discard pile once a card is in hand
  p1: {play: [A = character, Echo = 08047], hand: [Narrow Escape], pool: [1R]}
  p2: {play: [B = character, "Gift = support; after any die is removed: by opponent: draw 1"], pool: [2MD, 3RD]}
  steps:
    - p1: [play Narrow Escape, pick 2MD]
    - expect: {p1: {hand: 1}}
    - p1: "yes"
  expect: {p2: {pool: [3RD]}, next: p2}

- name: with an empty hand it can be played again from the discard pile
  p1: {play: [A = character, Echo = 08047], hand: [Narrow Escape]}
  p2: {pool: [2MD, 3RD]}
  steps:
    - p1: [play Narrow Escape, pick 2MD, "yes"]
  expect: {p2: {pool: []}}
