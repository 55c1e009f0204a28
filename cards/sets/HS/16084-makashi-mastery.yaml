- name: it parries as it arrives on a blue character
  p1: {play: [A = blue character, B = red character], hand: [Makashi Mastery], resources: 3}
  p2: {pool: [2MD, 2RD]}
  steps:
    - p1: [play Makashi Mastery, "yes"]
  expect: {Makashi Mastery: on A, p2: {pool: [2RD]}}

- name: a second form must go
  p1: {play: [A = blue character, Old = upgrade form (on A)], hand: [Makashi Mastery], resources: 3, replaced: true}
  steps:
    - p1: [play Makashi Mastery, pick Old]
  expect: {Old: in discard}

- name: a card turns an opposing die on its owner
  p1: {play: [Makashi Mastery (on Pawn1)], hand: [Filler], pool: [Makashi Mastery Sp]}
  p2: {pool: [3RD, 2R]}
  steps:
    - p1: [resolve Makashi Mastery Sp, pick Pawn2]
  expect: {Pawn2: damage 3, p1: {hand: 0}}

- name: an opposing indirect die is paid for by you and hits its owner
  p1: {play: [Makashi Mastery (on Pawn1)], hand: [Filler], pool: [Makashi Mastery Sp], resources: 1}
  p2: {pool: [3ID1, +2RD], resources: 1}
  steps:
    - p1: resolve Makashi Mastery Sp
  expect: {Pawn2: damage 3, p1: {hand: 0, resources: 0}, p2: {resources: 1}}
