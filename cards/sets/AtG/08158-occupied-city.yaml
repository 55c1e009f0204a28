- name: their support costs a card
  turn: p2
  p1: {battlefield: Occupied City}
  p2: {hand: [V = support cost 0]}
  steps:
    - p2: [play V]
    - p1: [yes]
  expect: {p2: {deck: 9}}

- name: its controller's cards cost nothing, and the third player pays for their own
  p1: {battlefield: Occupied City, hand: [S = support cost 0]}
  p2: {}
  p3: {hand: [U = upgrade cost 0]}
  steps:
    - p1: play S
    - p2: pass
    - p3: play U
    - p1: "yes"
  expect: {p1: {deck: 10}, p2: {deck: 10}, p3: {deck: 9}}
