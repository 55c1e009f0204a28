- name: a discard rolls the resolved die back in, but not to be resolved again in that action
  p1: {play: [TIE Fighter Squadron], pool: [TIE Fighter Squadron 1RD], hand: [Filler]}
  luck: [2RD]
  steps:
    - p1: [resolve TIE Fighter Squadron 1RD, pick Pawn2, yes]
  expect:
    Pawn2: damage 1
    p1: {pool: [TIE Fighter Squadron 2RD], hand: [], discard: [Filler]}
    next: p2

- name: it also comes back after the opponent removes it
  turn: p2
  p1: {play: [TIE Fighter Squadron], pool: [TIE Fighter Squadron 1RD], hand: [Filler]}
  p2: {hand: ["Jam = event cost 0; play: remove opponent.pool"]}
  luck: [2ID]
  steps:
    - p2: play Jam
    - p1: yes
  expect:
    p1: {pool: [TIE Fighter Squadron 2ID], hand: []}

- name: declining keeps the card
  p1: {play: [TIE Fighter Squadron], pool: [TIE Fighter Squadron 2ID], hand: [Filler]}
  steps:
    - p1: [resolve TIE Fighter Squadron 2ID, no]
  expect:
    p1: {pool: [], hand: [Filler]}

- name: with an empty hand it stays out
  p1: {play: [TIE Fighter Squadron], pool: [TIE Fighter Squadron 2ID]}
  steps:
    - p1: resolve TIE Fighter Squadron 2ID
  expect:
    p1: {pool: []}
    next: p2

- name: going back to its card in the upkeep is not a removal
  p1: {play: [TIE Fighter Squadron], pool: [TIE Fighter Squadron 1RD], hand: [Filler]}
  steps:
    - p1: pass
    - p2: pass
    - offers: [pick Filler, done]

- name: nothing is offered when the card leaves play with its die
  turn: p2
  p1: {play: [TIE Fighter Squadron], pool: [TIE Fighter Squadron 1RD], hand: [Filler]}
  p2: {hand: ["Wreck = event cost 0; play: discard opponent.supports"]}
  steps:
    - p2: play Wreck
  expect:
    p1: {pool: [], hand: [Filler]}
    next: p1
