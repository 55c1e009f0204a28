- name: each use damages it
  p1: {play: [Resistance Bomber (damage 1)], pool: [Resistance Bomber 3ID]}
  steps:
    - p1: resolve Resistance Bomber 3ID
  expect:
    Resistance Bomber: damage 2
    Pawn2: damage 3

- name: the third damage discards it
  p1: {play: [Resistance Bomber (damage 2)], pool: [Resistance Bomber 3ID]}
  steps:
    - p1: resolve Resistance Bomber 3ID
  expect:
    Resistance Bomber: in discard

- name: it is damaged also when an opponent resolves its die
  p1: {play: [Resistance Bomber (damage 2)], pool: [Resistance Bomber 3ID]}
  p2: {hand: ["Turn = event cost 0; play: resolve one of opponent.pool"]}
  turn: p2
  steps:
    - p2: play Turn
  expect: {Pawn1: damage 3, Resistance Bomber: in discard}

- name: Deflector Shield does not save it from its third damage
  p1: {play: [Resistance Bomber (damage 2), Deflector Shield (on Resistance Bomber)], pool: [Resistance Bomber 3ID]}
  steps:
    - p1: resolve Resistance Bomber 3ID
  expect: {Resistance Bomber: in discard, Deflector Shield: in discard}
