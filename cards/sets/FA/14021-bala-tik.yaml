- name: a claim shields him for each detected card
  p1: {play: [It = 14021], battlefield: Field = battlefield}
  p2: {hand: [A = event (detected), B = event]}
  luck: [1Dr]
  steps:
    - p1: [activate It]
    - p2: [claim]
    - p1: ["yes"]
  expect: {It: shields 2}
