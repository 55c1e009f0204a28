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

- name: it comes back to you after an opponent resolves it
  p1: {play: [Tie = 19004], pool: [Tie 1Dr], hand: [Filler]}
  p2: {play: [Foe = red character], hand: [Sensor Placement], resources: 2}
  turn: p2
  luck: [Tie 2RD]
  steps:
    - p2: play Sensor Placement
    - p1: "yes"
  expect: {p1: {pool: [Tie 2RD], hand: 0}, p2: {pool: []}}
