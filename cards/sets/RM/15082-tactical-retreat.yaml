- name: the battlefield buys a shield for each red character
  p1: {play: [A = red character, B = red character, C = blue character], battlefield: Field = battlefield, hand: [It = 15082], resources: 1}
  steps:
    - p1: [play It, 2 to A]
  expect: {A: shields 2, battlefield: p2}

- name: it must be yours to give
  p1: {play: [A = red character], hand: [It = 15082], resources: 1}
  p2: {battlefield: Field = battlefield}
  steps:
    - p1: [play It]
  expect: {A: shields 0}

- name: an opponent's red character does not count, and one of any colour may be shielded
  p1: {play: [A = red character, B = red character, C = blue character, Depot = red support], hand: [15082], resources: 1, battlefield: Field = battlefield}
  p2: {play: [Foe = red character]}
  steps:
    - p1: [play Tactical Retreat, 0 to A, 0 to B]
  expect: {C: shields 2, battlefield: p2}
