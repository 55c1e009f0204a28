- name: a claim shields him for each detected card
  p1: {play: [It = 14021], battlefield: Field = battlefield}
  p2: {hand: [A = event (detected), B = event]}
  luck: [1Dr]
  steps:
    - p1: [activate It]
    - p2: [claim]
    - p1: ["yes"]
  expect: {It: shields 2}

- name: only one opponent's hand counts
  p1: {play: [Bala = 14021], hand: [Mine = event (detected)], battlefield: Field = battlefield}
  p2: {hand: [A = event (detected), B = event]}
  p3: {hand: [C = event (detected), D = event (detected)]}
  turn: p2
  steps:
    - p2: claim
    - p1: ["yes", pick p2]
  expect: {Bala: shields 1}
