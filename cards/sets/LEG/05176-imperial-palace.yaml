- name: you pick their discard
  p1: {battlefield: Imperial Palace}
  p2: {hand: [A = event, B = support]}
  steps:
    - p1: [claim, ability Imperial Palace, pick B]
  expect:
    B: in discard
    p1: {sees: [A]}

- name: only the chosen opponent's hand is seen
  p1: {battlefield: "05176"}
  p2: {hand: [A = event]}
  p3: {hand: [B = event, C = event]}
  steps:
    - p1: [claim, ability Imperial Palace, pick p3, pick B]
  expect: {p1: {sees: [C]}, p3: {hand: [C]}}
