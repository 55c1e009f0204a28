- name: an opponent's removal only blanks it
  turn: p2
  p1: {play: [Bendu], pool: [Bendu 3ID]}
  p2: {hand: ["Jam = event; play: remove dice"]}
  steps:
    - p2: play Jam
  expect: {p1: {pool: [Bendu -]}}

- name: your own removal stands
  p1: {play: [Bendu], pool: [Bendu 3ID], hand: ["Jam = event; play: remove dice"]}
  steps:
    - p1: play Jam
  expect: {p1: {pool: []}}

- name: its return does not let it resolve twice in one action
  source: part 5, Resolve dice
  p1:
    play: [Bendu, "Rush = support; action: resolve one of you.pool creature keeping it", "Aide = support; after any die is removed: turn one of you.pool to showing indirect", "Echo = support; after any die is turned: resolve that"]
    pool: [Bendu 3ID]
  p2: {play: ["Jam = support; after any die is resolved if you.characters.damage == 3: remove that"]}
  steps:
    - p1: use Rush
    - p1: ability Bendu
  expect: {Pawn2: damage 3, p1: {pool: [Bendu 3ID]}}

- name: an opponent's Guardian takes the damage and only blanks it
  turn: p2
  p1: {play: [Bendu], pool: [Bendu 3ID]}
  p2: {play: ["Wall = character; Guardian"]}
  steps:
    - p2: [activate Wall, pick Bendu 3ID]
  expect:
    Wall: damage 3
    p1: {pool: [Bendu -]}
