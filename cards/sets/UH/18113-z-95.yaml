- name: activating it hurts
  p1: {play: [Major = red character, Z-95]}
  steps:
    - p1: activate Z-95
  expect: {Major: damage 1}

- name: an opponent can buy it
  p1: {play: [Major = red character, Z-95]}
  p2: {hand: [Junk = event, Gem = event]}
  turn: p2
  steps:
    - p2: use Z-95
  expect: {Z-95: controller p2, p2: {hand: []}}

- name: its new controller is the one it hurts, and one card is too few to buy it back
  turn: p2
  p1: {play: [Pawn1 = character, Z-95], hand: [Dodge]}
  p2: {hand: [2x Filler]}
  steps:
    - p2: use Z-95
    - lacks: [use Z-95]
    - p1: pass
    - p2: activate Z-95
  expect: {Pawn1: damage 0, Pawn2: damage 1, p2: {pool: 1}}

- name: its die goes back to it as it changes hands
  turn: p2
  p1: {play: [Pawn1 = character, Z-95 (exhausted)], pool: [Z-95 1RD]}
  p2: {hand: [2x Filler]}
  steps:
    - p2: use Z-95
  expect: {Z-95: controller p2 exhausted, p1: {pool: 0}, p2: {pool: 0}}
