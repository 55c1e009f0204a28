- name: the top card's cost limits the die
  p1: {play: [A = red character], hand: [Tactics = 23021], deck: [Two = event cost 2]}
  p2: {pool: [2RD, 3RD]}
  steps:
    - p1: play Tactics
  expect: {Two: in discard, p2: {pool: [3RD]}}

- name: it needs a Red character
  p1: {hand: [Tactics = 23021]}
  p2: {pool: ["-"]}
  steps:
    - p1: play Tactics
  expect: {p1: {deck: 10}, p2: {pool: 1}}

- name: an empty deck removes nothing
  p1: {play: [Chief = red character], hand: [Uncharted Tactics], deck: []}
  p2: {pool: ["-"]}
  steps:
    - p1: play Uncharted Tactics
  expect: {p2: {pool: 1}}

- name: a card of cost 0 removes a blank or a special, in any pool
  p1: {play: [A = red character], hand: [It = 23021], deck: [Top = event cost 0, Next = event cost 3], pool: ["-"]}
  p2: {play: [Kylo Ren], pool: [Kylo Ren Sp, 1RD]}
  steps:
    - p1: play It
    - offers: [pick -, pick Kylo Ren Sp]
    - p1: pick Kylo Ren Sp
  expect: {Top: in discard, p2: {pool: [1RD]}}
