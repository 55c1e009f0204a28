- name: renewed, it turns two cards into two shields
  p1: {discard: [I Sense A Trap], resources: 2}
  steps:
    - p1: [renew I Sense A Trap, number 2, pick Pawn1]
  expect: {Pawn1: shields 2, p1: {deck: 8, resources: 0, aside: [I Sense A Trap]}}

- name: more cards may go than shields fit
  p1: {hand: [It = 16043], resources: 1}
  steps:
    - p1: [play It, number 5, pick Pawn2]
  expect: {Pawn2: shields 3, p1: {deck: 5}, It: in discard}
