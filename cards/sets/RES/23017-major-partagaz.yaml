- name: only the first discard by a card draws
  p1: {play: [Partagaz = 23017, "Mill = support; action: discard top 2 of opponent.deck"], pool: [1Dc]}
  p2: {hand: [Junk = event]}
  steps:
    - p1: resolve 1Dc
    - p2: pass
    - p1: [use Mill, "yes"]
    - p2: pass
    - p1: use Mill
  expect: {p1: {hand: 1}, next: p2}

- name: a die turns to the cost of the top card
  p1: {play: [Partagaz = 23017]}
  p2: {play: [B = character die 1RD 2RD 3RD 1Sh 1R -], pool: [B 3RD], deck: [Two = event cost 2]}
  steps:
    - p1: [use Partagaz, pick p2, "yes"]
  expect: {p2: {pool: [B 2RD]}}

- name: an empty deck cannot be the one revealed
  p1: {play: [Major = 23017], deck: []}
  p2: {deck: [Top = event cost 1]}
  steps:
    - p1: use Major
  expect: {p1: {sees: [Top]}, next: p2}

- name: a discard in the set-up is not the round's first
  setup: true
  p1: {play: [Major = 23017, Ace = character die 9R 9R 9R 9R 9R 9R, "Rush = plot; after setup: discard top 1 of opponent.deck; action: discard top 1 of opponent.deck"]}
  steps:
    - p1: done
    - p2: done
    - p1: pick p1
    - p1: [use Rush, "yes"]
  expect: {p1: {hand: 6}}

- name: a discard die is no card effect
  p1: {play: [It = 23017], pool: [1Dc]}
  p2: {hand: [Filler]}
  steps:
    - p1: resolve 1Dc
  expect: {p1: {hand: 0}, p2: {hand: 0}, next: p2}

- name: two cards discarded together draw one
  p1: {play: [It = 23017], hand: ["E = event cost 0; play: discard top 2 of opponent.deck"]}
  steps:
    - p1: [play E, "yes"]
  expect: {p1: {hand: 1}, next: p2}

- name: two cards discarded from a hand together draw one
  p1: {play: [It = 23017], hand: ["E = event cost 0; play: discard opponent.hand"]}
  p2: {hand: [2x Filler]}
  steps:
    - p1: [play E, "yes"]
  expect: {p1: {hand: 1}, next: p2}

- name: a free card turns a die to a blank
  p1: {play: [It = 23017], deck: [E = event cost 0]}
  p2: {pool: [3RD]}
  steps:
    - p1: [use It, pick p1, "yes"]
  expect: {p2: {pool: ["-"]}}
