- name: two come and two go
  p1: {deck: [2x Filler, A = event], hand: [Insight]}
  steps:
    - p1: [play Insight]
  expect: {p1: {hand: 0, deck: [A, Filler, Filler]}}
