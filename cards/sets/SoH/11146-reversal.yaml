- name: the removed die's value is dealt
  p1: {play: [A = yellow character], hand: [It = 11146], resources: 3}
  p2: {pool: [+3ID, 1R]}
  steps:
    - p1: [play It, pick Pawn2]
  expect: {Pawn2: damage 3, p2: {pool: [1R]}}

- name: it needs a Yellow character
  p1: {hand: [It = 11146], resources: 3}
  p2: {pool: [2RD]}
  steps:
    - p1: play It
  expect: {Pawn2: damage 0, p2: {pool: [2RD]}}

- name: unlike the first printing, it deals nothing if the removal is replaced
  source: Rules Reference, part 7, "Then" effects
  p1: {play: [A = yellow character], hand: [It = 11146], resources: 3}
  p2: {play: [Foe = character spy, Pad = 14090 (on Foe)], pool: [3RD]}
  steps:
    - p1: play It
  expect: {Foe: damage 0, Pad: in discard, p2: {pool: [3RD]}, next: p2}
