- name: the top card's cost becomes shields, before she guards
  p1: {play: [Leia = 15039], deck: [A = event cost 2, B = event cost 1]}
  p2: {pool: [3RD]}
  steps:
    - p1: [activate Leia, ability Leia, pick Leia, pick 3RD]
  expect: {Leia: damage 1 shields 0, p1: {deck: [A, B]}, p2: {sees: [A], pool: []}}

- name: the card stays on top, and an opposing character may get the shields
  p1: {play: [Leia = 15039], deck: [A = event cost 2, B = event]}
  steps:
    - p1: [activate Leia, ability Leia, pick Pawn2]
  expect: {Pawn2: shields 2, p1: {deck: [A, B]}, p2: {sees: [A]}}
