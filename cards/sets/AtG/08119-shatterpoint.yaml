- name: two ability dice break a cost of two
  p1: {play: [Shatterpoint (on Pawn1)], pool: [Shatterpoint Sp1, blue ability 1R, blue 2R], resources: 1}
  p2: {play: [A = upgrade weapon cost 2 (on Pawn2), B = upgrade equipment cost 3 (on Pawn2), C = upgrade cost 1 (on Pawn2)]}
  steps:
    - p1: [resolve Shatterpoint Sp1]
  expect: {p2: {discard: [A]}}

- name: it goes only on blue
  p1: {play: [A = blue character, B = red character], hand: [Shatterpoint], resources: 2}
  steps:
    - p1: [play Shatterpoint]
  expect: {Shatterpoint: on A}

- name: a borrowed special counts only the borrower's blue ability dice
  p1: {play: [A = yellow character, Cunning (on A)], pool: [Cunning Sp, blue upgrade ability 1R]}
  p2: {play: [B = blue character, It = 08119 (on B), W = upgrade weapon cost 2 (on B), E = upgrade equipment cost 1 (on B)], pool: [It 1F]}
  steps:
    - p1: resolve Cunning Sp
  expect: {E: in discard, W: on B, next: p2}
