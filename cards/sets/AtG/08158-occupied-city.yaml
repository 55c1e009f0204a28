- name: their support costs a card
  turn: p2
  p1: {battlefield: Occupied City}
  p2: {hand: [V = support cost 0]}
  steps:
    - p2: [play V]
    - p1: [yes]
  expect: {p2: {deck: 9}}
